"""Choosing a swap by looking two moves ahead over the gems that are already on the board."""

from collections import Counter
from typing import NamedTuple

from components.gems import BOMB, COLUMN, EMPTY, PRISM, ROW, SEED, SIDE, Board, Counts, Layers, Pair
from levels.gems.lines import goes_off, legal_swaps, swapped, would_line_up
from systems.gems.forecast import Forecast, forecast

FORECASTS = 60  # the search stops at a count, so that a hint is the same on every machine

# Worths are in points.
_SPECIAL_WORTH = {ROW: 200, COLUMN: 200, BOMB: 220, PRISM: 600}
_GOAL_WORTH = {"score": 1, "blocks": 400, "ice": 350, "seeds": 2800}
_SEED_ROW_WORTH = 250  # for each row that a seed has come down
_SEED_COLUMN_WORTH = (0, 250, 320, 350, 350, 320, 250, 0)  # few matches reach under one at an edge
_WANTED_GEM_WORTH = 130
_WIN_WORTH = 1_000_000
_SAFETY_WORTH = (0, 600, 900, 1100, 1220, 1300, 1350)  # by how many swaps are sure to be left


class Aim(NamedTuple):
    specials: bool
    can_run_dry: bool = False
    wanted: Counts | None = None  # in a puzzle
    is_last_move: bool = False
    ice: Layers = ()


def best_swap(board: Board, aim: Aim) -> Forecast | None:
    swaps = [way for pair in legal_swaps(board) for way in _ways(board, pair)]
    firsts = [forecast(board, swap, aim.specials, aim.ice) for swap in swaps]
    firsts.sort(key=lambda first: -_worth(first.gains, first.board, aim))
    if not firsts or aim.is_last_move or meets_goal(firsts[0].gains, aim):
        return firsts[0] if firsts else None
    budget, best, best_worth = FORECASTS - len(firsts), firsts[0], -1
    for first in firsts:
        replies = sure_swaps(first.board)
        budget -= max(1, len(replies))
        if budget < 0:
            break
        if (worth := worth_ahead(first, replies, aim)) > best_worth:
            best, best_worth = first, worth
    return best


def sure_swaps(left: Board) -> list[Pair]:
    """The swaps that will be legal whatever drops into the empty cells."""
    return [pair for pair in legal_swaps(left) if EMPTY not in (left[cell] for cell in pair)]


def worth_ahead(first: Forecast, replies: list[Pair], aim: Aim) -> int:
    """The worth of a swap, if it is followed by the best of these replies."""
    now = _worth(first.gains, first.board, aim)
    seconds = (forecast(first.board, pair, aim.specials, first.ice) for pair in replies)
    later = max((_worth(first.gains + s.gains, s.board, aim) for s in seconds), default=now)
    worth = (now + 2 * later) // 3  # the second move may be upset by what drops in
    if aim.can_run_dry:
        worth += _SAFETY_WORTH[min(len(replies), len(_SAFETY_WORTH) - 1)]
    return worth


def _ways(board: Board, pair: Pair) -> list[Pair]:
    """The directions in which a swap is worth trying: which of its two gems is moved."""
    one, other, back = board[pair[0]], board[pair[1]], (pair[1], pair[0])
    if PRISM in (one, other):
        return [pair if one == PRISM else back]
    if goes_off(one, other):
        return [pair, back]
    return [pair if would_line_up(swapped(board, pair), pair[1], one) else back]


def meets_goal(gains: Counter[str], aim: Aim) -> bool:
    return aim.wanted is not None and all(gains[n] >= count for n, count in aim.wanted.items())


def _worth(gains: Counter[str], left: Board, aim: Aim) -> int:
    kept = 0 if aim.is_last_move else sum(_SPECIAL_WORTH.get(token[-1], 0) for token in left)
    if aim.wanted is None:
        return gains["score"] + kept
    if meets_goal(gains, aim):
        return _WIN_WORTH + gains["score"]
    towards = sum(
        min(count, gains[name]) * _GOAL_WORTH.get(name, _WANTED_GEM_WORTH)
        for name, count in aim.wanted.items()
    )
    if "seeds" in aim.wanted:
        seeds = [divmod(cell, SIDE) for cell, token in enumerate(left) if token == SEED]
        towards += sum(y * _SEED_ROW_WORTH + _SEED_COLUMN_WORTH[x] for y, x in seeds)
    return towards + kept + gains["score"] // 8
