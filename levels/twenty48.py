"""Board files of 2048."""

from fractions import Fraction

from components.faults import BadInput, quoted
from components.plurals import counted
from components.twenty48 import LARGEST, SMALLEST
from levels.grids.reader import read_grid
from levels.grids.tokens import Tokens
from levels.text_files import decode

_MOST_DIGITS = 12
_AS_FLOAT = r"(?:\.[0-9]{1,20})?(?:e\+?[0-9]{1,2})?"  # as numpy and spreadsheets write it
TOKENS = Tokens(
    rf"[0-9]{{1,{_MOST_DIGITS}}}{_AS_FLOAT}|\.",
    f"is not a power of two (2, 4, 8 and so on, up to {_MOST_DIGITS} digits) "
    "or '.' for an empty cell",
    empty=(".", "0", "0.0"),
    fits=lambda rows: len(rows) >= SMALLEST and all(len(row) == len(rows) for row in rows),
)


def parse_board(data: bytes) -> list[list[int]]:
    """Read a board file into rows of tile values, with 0 for an empty cell."""
    grid = read_grid(decode(data), TOKENS)
    size = len(grid)
    if not grid:
        raise BadInput("the board is empty")
    rows = [
        [_value(cell, number, column) for column, cell in enumerate(cells, start=1)]
        for number, cells in grid
    ]
    for number, row in grid:
        if len(row) != size:
            raise BadInput(
                f"line {number}, column {min(len(row), size) + 1}: the board is not square: "
                f"it has {counted(size, 'row')}, and this one has {counted(len(row), 'value')}"
            )
    if not SMALLEST <= size <= LARGEST:
        raise BadInput(
            f"line {grid[-1].number}: a board is {SMALLEST} to {LARGEST} rows, not {size}"
        )
    if not any(map(any, rows)):
        raise BadInput("the board has no tile to move")
    return rows


def _value(cell: str, line: int, column: int) -> int:
    value, fraction = divmod(0 if cell == "." else Fraction(cell), 1)
    if fraction or value >= 10**_MOST_DIGITS or value == 1 or value.bit_count() > 1:
        raise BadInput(f"line {line}, column {column}: {quoted(cell)} {TOKENS.complaint}")
    return value
