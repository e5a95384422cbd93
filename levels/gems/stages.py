"""The stages of a climb. A seed and a stage's number give its board, its goal and its moves.

Each of the first five brings in one kind of goal. Later ones draw two kinds, and in the end ask for
gems as well, in numbers that grow without limit, so that no climb lasts for ever.
"""

from collections.abc import Callable
from typing import NamedTuple

from components.gems import BLOCK, COLOURS, EMPTY, SEED, SHAPES, SIDE, Board, Counts, Layers
from levels.gems.deal import deal
from levels.gems.lines import CELLS
from levels.rng import Rng

KINDS = ("score", "gems", "blocks", "ice", "seeds")
THICK_ICE_FROM, THREE_GOALS_FROM = 8, 12
MORE_COLOURS_FROM = (3, 10, 15)  # the first stages with six, seven and eight
_MOST_BLOCKS, _MOST_ICED, _MOST_SEEDS = 20, 32, 4
_SEED_ROWS = (3, 2, 1)  # no block stands in the last of them

# A pattern ranks the cells of half a board, by columns from the middle and rows from the top.
Pattern = Callable[[int, int], int]
_BLOCK_PATTERNS: tuple[Pattern, ...] = (
    lambda out, y: y < 2,  # scattered
    lambda out, y: abs(y - 5),  # a wall
    lambda out, y: 4 * (out != 2) + abs(y - 5),  # pillars
    lambda out, y: out + SIDE - y,  # a mound
)
_ICE_PATTERNS: tuple[Pattern, ...] = (
    lambda out, y: 2 * out + abs(2 * y - 7),  # a diamond
    lambda out, y: abs(y - 4) + 2 * (out == 3),  # a river
    lambda out, y: abs(max(2 * out + 1, abs(2 * y - 7)) - 5),  # a ring
    lambda out, y: 3 * out + abs(y - 4),  # a fall
)


class Plan(NamedTuple):
    colours: int
    moves: int
    goal: Counts
    board: Board
    ice: Layers


def plan_stage(seed: int, number: int) -> Plan:
    rng = Rng(seed, "stage", number)
    colours = 5 + sum(number >= first for first in MORE_COLOURS_FROM)
    kinds, board = _kinds(rng, number), [EMPTY for _ in CELLS]
    goal: Counts = {}
    ice: Layers = ()
    if "score" in kinds:
        goal["score"] = number * (2000 + 250 * number)  # the multiplier is the stage's number
    if "blocks" in kinds:
        for cell in _mirrored(rng, _BLOCK_PATTERNS, min(_MOST_BLOCKS, 6 + number)):
            board[cell] = BLOCK
        goal["blocks"] = board.count(BLOCK)
    if "ice" in kinds:
        iced = _mirrored(rng, _ICE_PATTERNS, min(_MOST_ICED, 10 + number))
        thick = iced[: 2 * max(0, number + 1 - THICK_ICE_FROM)]
        ice = tuple((cell in iced) + (cell in thick) for cell in CELLS)
        goal["ice"] = sum(ice)
    if "seeds" in kinds:
        goal["seeds"] = min(_MOST_SEEDS, 1 + number // 5)
        _sow(rng, board, goal["seeds"])
    if "gems" in kinds:
        shapes = [SHAPES[colour] for colour in COLOURS[:colours]]
        rng.shuffle(shapes)
        goal |= dict.fromkeys(shapes[:2], 13 + number)
    moves = 8 + 5 * len(kinds) + goal.get("seeds", 0)
    return Plan(colours, moves, goal, deal(rng, colours, board), ice)


def _kinds(rng: Rng, number: int) -> list[str]:
    if number <= len(KINDS):
        return [KINDS[number - 1]]
    if number == THICK_ICE_FROM:
        return ["ice", rng.choice(("score", "gems"))]
    kinds = list(KINDS)
    rng.shuffle(kinds)
    if number < THREE_GOALS_FROM:
        return kinds[:2]
    return ["gems", *[kind for kind in kinds if kind != "gems"][:2]]


def _mirrored(rng: Rng, patterns: tuple[Pattern, ...], count: int) -> list[int]:
    """`count` cells in a random one of the patterns, mirrored across the board's middle."""
    pattern, middle = rng.choice(patterns), SIDE // 2
    half = [(out, y) for y in range(SIDE) for out in range(middle)]
    rng.shuffle(half)
    half.sort(key=lambda place: pattern(*place))
    return [y * SIDE + x for out, y in half[: count // 2] for x in (middle - 1 - out, middle + out)]


def _sow(rng: Rng, board: Board, count: int) -> None:
    """Put `count` seeds on the board, in the lowest row with room and away from the edges."""
    for y in _SEED_ROWS:
        cells = [cell for cell in range(y * SIDE + 1, (y + 1) * SIDE - 1) if board[cell] == EMPTY]
        if len(cells) >= count:
            break
    rng.shuffle(cells)
    for cell in cells[:count]:
        board[cell] = SEED
