"""Board files of 2048."""

import re

from components.faults import BadInput, quoted
from components.plurals import counted
from components.twenty48 import LARGEST, SMALLEST
from levels.text_files import numbered_lines

_SEPARATOR = re.compile(r" *[,;\t] *| +")
_MOST_DIGITS = 12


def parse_board(data: bytes) -> list[list[int]]:
    """Rows of values, 0 for an empty cell."""
    lines = [(number, line) for number, line in numbered_lines(data) if line.strip(",; \t")]
    size = len(lines)
    if not lines:
        raise BadInput("the board is empty")
    rows = [_parse_row(number, line, size) for number, line in lines]
    for (number, _), row in zip(lines, rows, strict=True):
        if len(row) != size:
            raise BadInput(
                f"line {number}, column {min(len(row), size) + 1}: the board is not square: "
                f"it has {size} rows, and this one has {counted(len(row), 'value')}"
            )
    if not SMALLEST <= size <= LARGEST:
        raise BadInput(f"line {lines[-1][0]}: a board is {SMALLEST} to {LARGEST} rows, not {size}")
    if not any(map(any, rows)):
        raise BadInput("the board has no tile to move")
    return rows


def _parse_row(number: int, line: str, size: int) -> list[int]:
    cells = _SEPARATOR.split(line.strip(" "))
    if len(cells) != size:  # then empty fields are padding, not a spreadsheet's empty cells
        cells = [cell for cell in cells if cell]
    return [_parse_value(cell, number, column) for column, cell in enumerate(cells, start=1)]


def _parse_value(cell: str, line: int, column: int) -> int:
    cell = cell.strip('"')
    if cell in ("", ".", "0"):
        return 0
    if cell.isascii() and cell.isdigit() and len(cell) <= _MOST_DIGITS:
        value = int(cell)
        if value >= 2 and value.bit_count() == 1:
            return value
    raise BadInput(
        f"line {line}, column {column}: {quoted(cell)} is not a power of two "
        f"(2, 4, 8 and so on, up to {_MOST_DIGITS} digits) or '.' for an empty cell"
    )
