"""The lines on a board, and the swaps that it allows."""

import re

from components.gems import BLOCK, COLOURS, PRISM, SIDE, Board, Pair

CELLS = range(SIDE * SIDE)
_RUN = re.compile(rf"([{COLOURS}])\1\1+")


def cell_name(cell: int) -> str:
    return f"{cell % SIDE} {cell // SIDE}"


def _neighbours(cell: int) -> tuple[int, ...]:
    y, x = divmod(cell, SIDE)
    around = ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1))
    return tuple(y * SIDE + x for x, y in around if 0 <= x < SIDE and 0 <= y < SIDE)


NEIGHBOURS = [_neighbours(cell) for cell in CELLS]
PAIRS = [(cell, other) for cell in CELLS for other in NEIGHBOURS[cell] if other > cell]

_THREES = [(c, c + 1, c + 2) for c in CELLS if c % SIDE < SIDE - 2]
_THREES += [(c, c + SIDE, c + 2 * SIDE) for c in CELLS[: -2 * SIDE]]
# For each cell, every two others that make a line of three with it.
_PARTNERS = [
    [tuple(c for c in three if c != cell) for three in _THREES if cell in three] for cell in CELLS
]
# For a gem that moves, the same at its new cell, less those that need the cell that it left.
_LANDINGS = {
    (start, end): [partners for partners in _PARTNERS[end] if start not in partners]
    for start in CELLS
    for end in NEIGHBOURS[start]
}


def find_lines(board: Board) -> list[range]:
    """Every run of three or more of a colour: those along rows, then those down columns."""
    colours = "".join([token[0] for token in board])
    lines = []
    for first in range(0, len(board), SIDE):
        lines += [range(*run.span()) for run in _RUN.finditer(colours, first, first + SIDE)]
    for x in range(SIDE):
        for run in _RUN.finditer(colours[x::SIDE]):
            lines.append(range(x + run.start() * SIDE, x + run.end() * SIDE, SIDE))
    return lines


def would_line_up(board: Board, cell: int, token: str) -> bool:
    colour = token[0]
    return colour in COLOURS and any(
        board[a][0] == colour == board[b][0] for a, b in _PARTNERS[cell]
    )


def swapped(board: Board, pair: Pair) -> Board:
    after = list(board)
    after[pair[0]], after[pair[1]] = board[pair[1]], board[pair[0]]
    return after


def is_special(token: str) -> bool:
    return token == PRISM or len(token) > 1


def goes_off(one: str, other: str) -> bool:
    """Whether swapping these two gems does something even with no line."""
    return PRISM in (one, other) or (len(one) > 1 and len(other) > 1)


def is_legal(board: Board, pair: Pair) -> bool:
    one, other = board[pair[0]], board[pair[1]]
    if one == BLOCK or other == BLOCK:
        return False
    for colour, move in ((one[0], pair), (other[0], pair[::-1])):
        for a, b in _LANDINGS[move]:
            if board[a][0] == colour == board[b][0] and colour in COLOURS:
                return True
    return goes_off(one, other)


def legal_swaps(board: Board) -> list[Pair]:
    """Each pair of cells once, in reading order."""
    return [pair for pair in PAIRS if is_legal(board, pair)]


def has_swap(board: Board) -> bool:
    return any(is_legal(board, pair) for pair in PAIRS)
