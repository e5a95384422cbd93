"""Board files: our text, MBF files and Tatham IDs, told apart by content."""

import re

from components.faults import BadInput, quoted
from components.mines import LARGEST
from components.plurals import counted
from levels.mines.layout import Layout
from levels.mines.mbf import is_whole_mbf, read_mbf
from levels.mines.tatham import is_id, read_id
from levels.text_files import decode

_LARGEST_FILE = 1 << 20
_SEPARATORS = ' \t,;"'
_WITHOUT_SEPARATORS = str.maketrans("", "", _SEPARATORS)
_BINARY = re.compile("[\0-\x08\x0e-\x1f]")
Rows = list[tuple[int, str]]  # each with its line's number


def parse_board(data: bytes) -> Layout:
    if len(data) > _LARGEST_FILE:
        raise BadInput(f"a board is at most {LARGEST} by {LARGEST}, and this file is over 1 MB")
    if is_whole_mbf(data):
        return read_mbf(data)
    try:
        text = decode(data)
    except BadInput:
        return read_mbf(data)
    if _BINARY.search(text):
        return read_mbf(data)
    return read_id(text) if is_id(text) else _read_rows(_rows(text))


def _rows(text: str) -> Rows:
    lines = list(enumerate(text.split("\n"), start=1))
    if "*" in text and not text.strip("* \n"):  # as Exercism writes it: a space is a safe cell
        return [(number, line.replace(" ", ".")) for number, line in lines if line]
    return [(number, _cells(number, line)) for number, line in lines if line.strip(_SEPARATORS)]


def _cells(number: int, line: str) -> str:
    """Separators may stand between all the cells of a row. A lone gap may be a missing cell."""
    line = line.strip(_SEPARATORS)
    cells = line.translate(_WITHOUT_SEPARATORS)
    if cells != line and re.search("[*.0-8]{2}", line):
        gap = next(n for n, character in enumerate(line) if character in _SEPARATORS)
        _check_cells(number, line[: gap + 1])
    _check_cells(number, cells)
    return cells


def _check_cells(number: int, cells: str) -> None:
    if wrong := re.search("[^*.0-8]", cells):
        raise BadInput(
            f"line {number}, column {wrong.start() + 1}: {quoted(wrong[0])} is not a cell. "
            "Write * for a mine, and . or its number for a safe cell"
        )


def _read_rows(rows: Rows) -> Layout:
    if not rows:
        raise BadInput("the board is empty: it needs at least one row and one column")
    width = len(rows[0][1])
    for y, (number, row) in enumerate(rows):
        if y == LARGEST or len(row) > LARGEST:
            raise BadInput(f"line {number}: a board is at most {LARGEST} by {LARGEST}")
        if len(row) != width:
            raise BadInput(
                f"line {number}, column {min(len(row), width) + 1}: "
                f"this row has {counted(len(row), 'cell')}, and the first has {width}"
            )
    marks = "".join(row for _, row in rows)
    layout = Layout(width, len(rows), tuple(n for n, mark in enumerate(marks) if mark == "*"))
    for cell, (written, true) in enumerate(zip(marks, layout.truth(), strict=True)):
        if written not in (".", true):
            raise BadInput(
                f"line {rows[cell // width][0]}, column {cell % width + 1}: "
                f"the mines around this cell make it a {true}, not a {written}"
            )
    return layout
