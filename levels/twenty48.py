"""Board files of 2048."""

from fractions import Fraction

from components.faults import BadInput, quoted
from components.twenty48 import LARGEST, SMALLEST
from components.words import joined, tr, tr_count
from levels.grids.reader import read_grid
from levels.grids.tokens import Tokens
from levels.text_files import decode, fault_at

_MOST_DIGITS = 12
_AS_FLOAT = r"(?:\.[0-9]{1,20})?(?:e\+?[0-9]{1,2})?"  # as numpy and spreadsheets write it
TOKENS = Tokens(
    rf"[0-9]{{1,{_MOST_DIGITS}}}{_AS_FLOAT}|\.",
    tr(
        "is not a power of two (2, 4, 8 and so on, up to {most} digits) or '.' for an empty cell",
        most=_MOST_DIGITS,
    ),
    empty=(".", "0", "0.0"),
    fits=lambda rows: len(rows) >= SMALLEST and all(len(row) == len(rows) for row in rows),
)


def parse_board(data: bytes) -> list[list[int]]:
    """Read a board file into rows of tile values, with 0 for an empty cell."""
    grid = read_grid(decode(data), TOKENS)
    size = len(grid)
    if not grid:
        raise BadInput(tr("the board is empty"))
    rows = [
        [_value(cell, number, column) for column, cell in enumerate(cells, start=1)]
        for number, cells in grid
    ]
    for number, row in grid:
        if len(row) != size:
            raise fault_at(
                number,
                tr(
                    "the board is not square: it has {rows}, and this one has {values}",
                    rows=tr_count("{count} row", "{count} rows", size),
                    values=tr_count("{count} value", "{count} values", len(row)),
                ),
                min(len(row), size) + 1,
            )
    if not SMALLEST <= size <= LARGEST:
        raise fault_at(
            grid[-1].number,
            tr(
                "a board is {least} to {most} rows, not {size}",
                least=SMALLEST,
                most=LARGEST,
                size=size,
            ),
        )
    if not any(map(any, rows)):
        raise BadInput(tr("the board has no tile to move"))
    return rows


def _value(cell: str, line: int, column: int) -> int:
    value, fraction = divmod(0 if cell == "." else Fraction(cell), 1)
    if fraction or value >= 10**_MOST_DIGITS or value == 1 or value.bit_count() > 1:
        raise fault_at(line, joined([quoted(cell), TOKENS.complaint]), column)
    return value
