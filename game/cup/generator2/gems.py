"""Rounds of Gems: puzzles made from a seed, with a reference player's swaps as their par."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, islice

from components.gems import BLOCK, BOMB, COLOURS, COLUMN, EMPTY, ICE, ROW, SEED, SHAPES, SIDE
from game.cup.rounds import frozen_start
from game.playthrough import Playthrough
from game.start import Start
from levels.gems.deal import deal
from levels.gems.lines import CELLS, NEIGHBOURS, find_lines, is_special, legal_swaps, swapped
from levels.rng import Rng
from systems.gems.cells import board_of, ice_of
from systems.gems.quest import quest_of, still_wanted
from systems.ranking import Outcome

_MOVES, _WINS, _MOST_TRIES = 50, 8, 14
_COLOURS, _FAIR_LENGTHS = 6, range(12, 41)
# Par as a percentage of the reference player's swaps. People plan specials, and it does not.
_SHARES = {
    "gems-harvest": 92,
    "gems-quarry": 85,
    "gems-thaw": 80,
    "gems-sowing": 80,
    "gems-fireworks": 74,
}


def world(kind: str, seed: int) -> Start:
    """Make puzzles until the reference player's first two tries are wins of a fair length."""
    puzzles = (_puzzle(kind, seed, Rng(seed, kind, attempt)) for attempt in count())
    return next(p for p in puzzles if all(len(_play(p, whim)) in _FAIR_LENGTHS for whim in (0, 1)))


def _puzzle(kind: str, seed: int, rng: Rng) -> Start:
    board, iced = [EMPTY for _ in CELLS], list[int]()
    if kind == "gems-harvest":
        rng.shuffle(shapes := [SHAPES[colour] for colour in COLOURS[:_COLOURS]])
        goal = dict.fromkeys(shapes[:2], rng.between(12, 40))
    elif kind == "gems-quarry":
        goal = {"blocks": 2 * rng.between(5, 16)}
        for cell in _mirrored(rng, goal["blocks"]):
            board[cell] = BLOCK
    elif kind == "gems-thaw":
        iced = _mirrored(rng, 2 * rng.between(5, 18))
        iced += iced[: 2 * rng.between(0, len(iced) // 3)]
        goal = {"ice": len(iced)}
    elif kind == "gems-sowing":
        goal, row = {"seeds": rng.between(2, 3)}, rng.between(1, 4)
        rng.shuffle(columns := list(range(1, SIDE - 1)))
        for x in columns[: goal["seeds"]]:
            board[row * SIDE + x] = SEED
    else:
        goal = {"score": 250 * rng.between(18, 64)}
    board = deal(rng, _COLOURS, board)
    for cell in _mirrored(rng, 6) if kind == "gems-fireworks" else ():
        board[cell] += rng.choice((ROW, COLUMN, BOMB))
    tokens = [token + ICE * iced.count(cell) for cell, token in enumerate(board)]
    level = (
        f'name = "{kind.removeprefix("gems-").title()}"',
        f"colours = {_COLOURS}\nmoves = {_MOVES}\nstars = [25, 35]",
        f"goal = {{ {', '.join(f'{name} = {n}' for name, n in goal.items())} }}",
        'board = """',
        *(" ".join(tokens[first : first + SIDE]) for first in CELLS[::SIDE]),
        '"""\n',
    )
    return frozen_start("gems", seed, {}, "\n".join(level))


def par(kind: str, start: Start) -> int:
    """The par in swaps, from the reference player's wins without the shortest and the longest."""
    lengths = sorted(map(len, islice(winning_lines(start), _WINS)))[1:-1] or [_MOVES]
    return (_SHARES[kind] * sum(lengths) // len(lengths) + 50) // 100


def reached(kind: str, start: Start, run: Outcome) -> tuple[int, int]:
    return sum(run.facts["reached"].values()), sum(run.facts["goal"].values())


def winning_lines(start: Start) -> Iterator[list[str]]:
    """Have the reference player, which foresees no cascade, try often. Give each win's swaps."""
    return filter(None, (_play(start, whim) for whim in range(_MOST_TRIES)))


@lru_cache(16)
def _play(start: Start, whim: int) -> list[str]:
    """The swaps of a win, or [] for a loss."""
    run, rng = Playthrough(start), Rng(start.seed, "gems reference", whim)
    while run.status == "playing" and not run.play(_choose(run, rng)).refusal:
        pass
    return [entry.move for entry in run.history.log if run.status == "won"]


def _mirrored(rng: Rng, cells: int) -> list[int]:
    """Cells that lean towards the middle, in pairs that mirror each other."""
    half = [(out, y) for y in range(1, SIDE) for out in range(SIDE // 2)]
    half.sort(key=lambda place: 2 * place[0] + abs(2 * place[1] - 7) + rng.below(7))
    middle = SIDE // 2
    return [y * SIDE + x for out, y in half[: cells // 2] for x in (middle - 1 - out, middle + out)]


def _choose(run: Playthrough, rng: Rng) -> str:
    board, ice, quest = board_of(run.world), ice_of(run.world), quest_of(run.world)
    wanted = still_wanted(quest) if quest else {}
    seeds = [cell for cell in CELLS if board[cell] == SEED]

    def worth(pair: tuple[int, int]) -> int:
        after = swapped(board, pair)
        cells = {cell for line in find_lines(after) for cell in line}
        useful = sum(
            (SHAPES[after[cell][0]] in wanted)
            + bool(ice and ice[cell])
            + sum(board[beside] == BLOCK for beside in NEIGHBOURS[cell])
            + 2 * sum(cell > seed and (cell - seed) % SIDE == 0 for seed in seeds)
            + 2 * is_special(after[cell])
            for cell in cells
        )
        return (6 * useful + 8 * len(cells) if cells else 80) + max(pair) // SIDE + rng.below(22)

    one, other = max(legal_swaps(board), key=worth)
    return f"swap {one % SIDE} {one // SIDE} {'right' if other == one + 1 else 'down'}"
