"""Splits a grid's lines into cells, and drops its ruled lines."""

import csv
import re

from components.words import tr
from levels.grids.lines import unframed
from levels.grids.tokens import EMPTY_MARKS, Line, Row, Tokens, two_boards

_SEPARATOR = re.compile(r" *+[,;\t|] *+| ++")
_SEPARATOR_BUT_BARS = re.compile(r"[\s,;]++|(?<![^\s,;|])\|")  # a bar after a token is its own
_LAST_BAR = re.compile(r"\|(?!\s*+(?:\||$))")
_RULE = re.compile(r"(?=.*[-=_~])[-=+:|_~\s]+")


def split_rows(lines: list[Line], tokens: Tokens) -> list[Row]:
    """Split each line into its cells, dropping ruled lines. An empty line has no cells."""
    inside, framed = without_frame(lines)
    drawn = {at for at, line in enumerate(lines) if _RULE.fullmatch(line.text)}
    texts = [line.text for at, line in enumerate(inside) if at not in drawn and line.text.strip()]
    ruled = 2 * sum(_is_ruled(text, tokens) for text in texts) > len(texts)
    rows = [Row(number, _split(text, tokens, ruled)) for number, text in inside]
    others = [row for at, row in enumerate(rows) if at not in drawn and any(row.cells)]
    underlined = any("_" in text for text in texts)
    return [
        row
        for at, row in enumerate(rows)
        if at not in drawn
        or (
            (unframed(lines[at].text) is not None or not framed)
            and _is_empty_row(row, lines[at].text, others, underlined, tokens)
        )
    ]


def without_frame(lines: list[Line]) -> tuple[list[Line], bool]:
    """The lines less their brackets, outer bars or quotes, and whether all rows had them."""
    rows = [text for _, text in lines if text.strip(" \t,;") and not _RULE.fullmatch(text)]
    blank_ends = all(text[0] == " " == text[-1] and "|" in text for text in rows)
    framed = not blank_ends and all(unframed(text) is not None for text in rows)
    return [
        Line(number, unframed(text) or text)
        if framed or text.lstrip().startswith("[")
        else Line(number, text)
        for number, text in lines
    ], framed


def without_rules(lines: list[Line]) -> list[Line]:
    """The lines without any ruled frame, for grids in which a space is a cell."""
    if any(mark in text and not _RULE.fullmatch(text) for _, text in lines for mark in EMPTY_MARKS):
        return lines
    return [line for line in lines if not _RULE.fullmatch(line.text)]


def spreadsheet_rows(lines: list[Line], tokens: Tokens) -> list[Row] | None:
    """Read the lines as CSV with one character a field. None if they are not that."""
    written = [text for _, text in lines if text.strip()]
    for mark in ",;\t|":
        if not all(mark in text for text in written):
            continue
        rows = [
            Row(number, [field.strip() for field in fields])
            for number, text in lines
            for fields in csv.reader([text], delimiter=mark, skipinitialspace=True)
            if mark in text
        ]
        is_short = all(len(cell) < 2 for row in rows for cell in row.cells)
        if is_short and (mark != "," or _commas_part_cells(written, rows, tokens)):
            return rows
    return None


def _commas_part_cells(written: list[str], rows: list[Row], tokens: Tokens) -> bool:
    """Whether lines that can be read as these rows of CSV are that, where a comma is also a cell.

    The reading that gives even rows wins. If both do, or neither, CSV has to give a likely board.
    """
    widths = {len(row.cells) for row in rows}
    if len(rows) < 2 or max(widths) < 3:
        return False
    if any('"' in text for text in written):
        return True
    is_even_drawn = len(set(map(len, written))) == 1
    if (len(widths) == 1) != is_even_drawn:
        return not is_even_drawn
    return not tokens.fits or tokens.fits([row.cells for row in rows])


def _is_ruled(text: str, tokens: Tokens) -> bool:
    """Whether bars stand between its cells, in a game whose tokens may also end in one."""
    fields = _LAST_BAR.split(text)
    return len(fields) > 2 and all(tokens.is_cell(field.strip()) for field in fields)


def _split(text: str, tokens: Tokens, ruled: bool) -> list[str]:
    text = text.replace('"', "").strip(" ")
    if tokens.empty:
        fields = _SEPARATOR.split(text) if text else []
    elif ruled:
        fields = [field.strip() for field in _LAST_BAR.split(text)]
    else:
        fields = _SEPARATOR_BUT_BARS.split(text)
    if "|" in text:  # underscores draw the floor of a box
        fields = [field.strip("_") for field in fields]
    written = [at for at, field in enumerate(fields) if field]
    runs = [at for at in written if not tokens.is_cell(fields[at])]
    if not (tokens.joined and runs):
        return fields
    if len(written) == 1 and (tokens.empty or tokens.is_run(fields[runs[0]])):
        row = fields[runs[0]]
    elif tokens.empty and any(tokens.is_run(fields[at]) for at in runs):
        row = text.strip(" \t,;")  # a lone gap may be a missing cell, and will be refused
    else:
        return fields
    return re.findall(f"{tokens.cell.pattern}|.", row, tokens.cell.flags)


def _is_empty_row(row: Row, text: str, others: list[Row], underlined: bool, tokens: Tokens) -> bool:
    """Whether a line of dashes or underscores is empty cells, and not a rule."""
    if not (tokens.empty and others) or len(row.cells) != len(others[0].cells):
        return False
    if set(row.cells) - {"", *EMPTY_MARKS}:
        return False
    cells = {cell for other in others for cell in other.cells}
    unbroken = len(set(text.strip())) == 1
    if "-" in text and "-" not in cells and (unbroken or "|" in text):
        return False
    if "-" in cells or underlined or not any(not c or tokens.is_empty(c) for c in cells):
        return True
    if unbroken and not others[0].number < row.number < others[-1].number:
        return False
    remedy = tr("Remove it, or write its cells as '{empty}'", empty=tokens.empty[0])
    raise two_boards(row.number, tr("this is a ruled line or a row of empty cells"), remedy)
