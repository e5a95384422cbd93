"""The best guess. It always has the lowest chance of a mine: the work here is in breaking ties."""

from collections.abc import Sequence

from systems.mines.clues import Clue, Knowledge
from systems.mines.endgame import MOST_BOARDS, wins_by_cell
from systems.mines.odds import Odds, odds_of

_MOST_CELLS = 8
_MOST_INLAND = 5  # of those, cells that touch no number
_MOST_CLUES = 300  # summed over the cells that are tried
_SURVIVAL, _PROGRESS = 5, 1  # the worth of living through the next move, and of its being no guess


def best_guess(known: Knowledge, clues: Sequence[Clue], odds: Odds) -> int:
    cells = _safest(known, odds)[: max(1, min(_MOST_CELLS, _MOST_CLUES // (len(clues) + 1)))]
    if len(cells) == 1 or not odds.is_exact:
        return cells[0]
    if odds.boards <= MOST_BOARDS and (wins := wins_by_cell(known, clues, cells)):
        return cells[wins.index(max(wins))]
    return max(cells, key=lambda cell: _promise(known, clues, odds, cell))


def _safest(known: Knowledge, odds: Odds) -> list[int]:
    """The cells with the least chance of a mine, those likely to tell the most first."""
    shape, least = known.shape, odds.least
    room = shape.unpack(shape.count_around(known.unknown))
    frontier = shape.unpack(shape.count_around(shape.lanes(odds.mined)))
    cells = [cell for cell in shape.cells(known.unknown) if odds.of(cell) == least]
    cells.sort(key=lambda cell: (room[cell] - frontier[cell], room[cell]))
    inland = [cell for cell in cells if cell not in odds.mined][:_MOST_INLAND]
    return [cell for cell in cells if cell in odds.mined or cell in inland]


def _promise(known: Knowledge, clues: Sequence[Clue], odds: Odds, cell: int) -> int:
    """A score for how much opening this cell is likely to reveal."""
    unknown = known.shape.unpack(known.unknown)
    around = frozenset(other for other in known.shape.around(cell) if unknown[other])
    rest = [c._replace(cells=c.cells - {cell}) if cell in c.cells else c for c in clues]
    unseen, promise, outcomes = odds.boards - odds.of(cell), 0, 0
    for number in range(len(around) + 1 if around else 0):
        if unseen <= 0:
            break
        shown = [*rest, Clue(cell, number, around)]
        then = odds_of(shown, known.unknown.bit_count() - 1, known.mines_left)
        unseen -= then.boards
        outcomes += then.boards > 0
        promise += _SURVIVAL * (then.boards - then.least)
        promise += 0 if then.least else _PROGRESS * then.boards
    return promise if outcomes > 1 else 0
