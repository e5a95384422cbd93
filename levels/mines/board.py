"""Board files: our text, MBF files and Tatham IDs, told apart by content."""

import re
from itertools import product

from components.faults import BadInput
from components.mines import LARGEST
from components.words import tr
from levels.grids.reader import read_grid
from levels.grids.tokens import Cells, Tokens, uneven_row
from levels.mines.layout import Layout
from levels.mines.mbf import is_whole_mbf, read_mbf
from levels.mines.tatham import find_id, read_id, require_size
from levels.text_files import decode, fault_at

_LARGEST_FILE = 1 << 20
_BINARY = re.compile("[\0-\x08\x0e-\x1f]")
_NUMBERS = frozenset("12345678")
Rows = list[tuple[int, str]]  # each with its line's number


def _blanks_are_zeros(rows: Cells) -> bool:
    """Whether the blanks can be cells: on a board with numbers, none is beside a mine."""
    cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
    return not _NUMBERS.intersection(cells.values()) or not any(
        cells.get((x + dx, y + dy)) == ""
        for (x, y), cell in cells.items()
        if cell == "*"
        for dx, dy in product((-1, 0, 1), repeat=2)
    )


TOKENS = Tokens(
    "[*.0-8]",
    tr("is not a cell. Write * for a mine, and . or its number for a safe cell"),
    empty=(".", "0"),
    joined=True,
    spaces_among="*12345678",  # as Exercism writes it
    fits=_blanks_are_zeros,
)


def parse_board(data: bytes) -> Layout:
    if len(data) > _LARGEST_FILE:
        raise BadInput(
            tr(
                "a board is at most {most} by {most}, and this file is over 1 MB",
                most=LARGEST,
            )
        )
    if is_whole_mbf(data):
        return read_mbf(data)
    try:
        text = decode(data)
    except BadInput:
        return read_mbf(data)
    if _BINARY.search(text):
        return read_mbf(data)
    if id := find_id(text):
        return read_id(id)
    return _read_rows([(number, "".join(cells)) for number, cells in read_grid(text, TOKENS)])


def covered_size(data: bytes) -> tuple[int, int] | None:
    """The width and height of a board that is all `#`, as one is printed before it is laid."""
    if len(data) > _LARGEST_FILE or b"#" not in data or is_whole_mbf(data):
        return None
    try:
        rows = read_grid(decode(data), Tokens("#", tr("is not covered"), joined=True))
    except BadInput:
        return None
    if len(widths := {len(row.cells) for row in rows}) != 1:
        return None
    require_size(width := widths.pop(), len(rows))
    return width, len(rows)


def _read_rows(rows: Rows) -> Layout:
    if not rows:
        raise BadInput(tr("the board is empty: it needs at least one row and one column"))
    width = len(rows[0][1])
    for y, (number, row) in enumerate(rows):
        if y == LARGEST or len(row) > LARGEST:
            raise fault_at(number, tr("a board is at most {most} by {most}", most=LARGEST))
        if len(row) != width:
            raise fault_at(number, uneven_row(len(row), width), min(len(row), width) + 1)
    marks = "".join(row for _, row in rows)
    if "*" in marks and not marks.strip("*0"):  # it has no numbers: 0 only means safe
        marks = marks.replace("0", ".")
    layout = Layout(width, len(rows), tuple(n for n, mark in enumerate(marks) if mark == "*"))
    for cell, (written, true) in enumerate(zip(marks, layout.truth(), strict=True)):
        if written not in (".", true):
            cause = tr(
                "the mines around this cell make it a {true}, not a {written}",
                true=true,
                written=written,
            )
            raise fault_at(rows[cell // width][0], cause, cell % width + 1)
    return layout
