"""What a special reaches, alone or swapped with another."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from components.gems import BOMB, COLUMN, PRISM, ROW, SIDE, BlastShape, Board, Pair
from levels.gems.lines import CELLS, goes_off


class Blast(NamedTuple):
    shape: BlastShape
    at: int
    reach: int  # in cells to each side
    colour: str  # which a prism clears: this one, or one that this sets off


_ALONE: dict[str, tuple[BlastShape, int]] = {
    ROW: ("rows", 0),
    COLUMN: ("columns", 0),
    BOMB: ("square", 1),
}
_BY_BOMBS_IN_PAIR: tuple[tuple[BlastShape, int], ...] = (("cross", 0), ("cross", 1), ("square", 2))
_COVERS: dict[BlastShape, Callable[[bool, bool], bool]] = {
    "rows": lambda near_x, near_y: near_y,
    "columns": lambda near_x, near_y: near_x,
    "cross": lambda near_x, near_y: near_x or near_y,
    "square": lambda near_x, near_y: near_x and near_y,
    "board": lambda near_x, near_y: True,
}


def blast_of(token: str, at: int, hit_by: str) -> Blast:
    """The blast of one special gem. A prism clears the colour of the special that hit it."""
    if token == PRISM:
        return Blast("colour", at, 0, hit_by)
    shape, reach = _ALONE[token[1]]
    return Blast(shape, at, reach, token[0])


def blast_of_swap(board: Board, swap: Pair) -> tuple[Blast, tuple[int, ...]] | None:
    """What two gems that have just been swapped do together, and the specials that it uses up."""
    start, end = swap
    other, moved = board[start], board[end]
    if not goes_off(moved, other):
        return None
    if moved == other == PRISM:
        return Blast("board", end, 0, ""), swap
    if PRISM in (moved, other):
        prism, gem = (end, other) if moved == PRISM else (start, moved)
        return Blast("colour", prism, 0, gem[0]), (prism,)
    shape, reach = _BY_BOMBS_IN_PAIR[(moved + other).count(BOMB)]
    return Blast(shape, end, reach, moved[0]), swap


def charged(board: Board, swap: Pair) -> dict[int, str]:
    """The new specials, by cell, when a prism lends a swapped special's power to its colour."""
    prism, special = sorted(board[cell] for cell in swap)  # "@" sorts before any letter
    if prism != PRISM or len(special) == 1:
        return {}
    colour, power = special[0], special[1]
    powers = (BOMB, BOMB) if power == BOMB else (ROW, COLUMN)
    plain = [cell for cell in CELLS if board[cell] == colour]
    return {cell: colour + powers[index % 2] for index, cell in enumerate(plain)}


def cells_of(blast: Blast, board: Board) -> tuple[int, ...]:
    if blast.shape == "colour":
        return tuple(cell for cell in CELLS if board[cell][0] == blast.colour)
    return _area(blast.shape, blast.at, blast.reach)


@cache
def _area(shape: BlastShape, at: int, reach: int) -> tuple[int, ...]:
    y, x = divmod(at, SIDE)
    covers = _COVERS[shape]
    return tuple(
        c for c in CELLS if covers(abs(c % SIDE - x) <= reach, abs(c // SIDE - y) <= reach)
    )
