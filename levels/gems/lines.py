"""The lines on a board, and the swaps that it allows."""

import re

from components.gems import BLOCK, COLOURS, PRISM, SEED, SIDE, Board, Pair

CELLS = range(SIDE * SIDE)
BOTTOM_ROW = CELLS[-SIDE:]
_ALL = (1 << len(CELLS)) - 1
_OFF_THE_LEFT_EDGE = sum(1 << cell for cell in CELLS if cell % SIDE)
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
    if PRISM in (one, other):
        return SEED not in (one, other)
    return len(one) > 1 and len(other) > 1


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
    """Every pair of cells that may be swapped, once each, in reading order."""
    holding: dict[str, int] = {}
    specials = 0
    for cell, token in enumerate(board):
        holding[token[0]] = holding.get(token[0], 0) | 1 << cell
        specials |= (len(token) > 1) << cell
    prisms, movable = holding.get(PRISM, 0), _ALL ^ holding.get(BLOCK, 0)
    seedless = _ALL ^ holding.get(SEED, 0)
    rightwards = (prisms | _left_of(prisms)) & seedless & _left_of(seedless)
    downwards = (prisms | prisms >> SIDE) & seedless & seedless >> SIDE
    rightwards |= specials & _left_of(specials)
    downwards |= specials & specials >> SIDE
    for gems in (holding[colour] for colour in COLOURS if colour in holding):
        # The cells that have such a gem to their west, and so on.
        west, east, north, south = _right_of(gems), _left_of(gems), gems << SIDE, gems >> SIDE
        two_west, two_east = west & _right_of(west), east & _left_of(east)
        two_north, two_south = north & north << SIDE, south & south >> SIDE
        row, column = two_west | west & east | two_east, two_north | north & south | two_south
        rightwards |= (west & (column | two_east)) >> 1 | east & (column | two_west)
        downwards |= (north & (row | two_south)) >> SIDE | south & (row | two_north)
    legal = {
        1: rightwards & movable & _left_of(movable),
        SIDE: downwards & movable & movable >> SIDE,
    }
    return [(cell, other) for cell, other in PAIRS if legal[other - cell] >> cell & 1]


def _left_of(cells: int) -> int:
    return (cells & _OFF_THE_LEFT_EDGE) >> 1


def _right_of(cells: int) -> int:
    return cells << 1 & _OFF_THE_LEFT_EDGE


def has_swap(board: Board) -> bool:
    return any(is_legal(board, pair) for pair in PAIRS)
