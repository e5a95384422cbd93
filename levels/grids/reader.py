"""Reading a grid as people type it, paste it and save it from a spreadsheet."""

import re
from collections.abc import Iterable

from components.faults import BadInput, quoted
from components.words import joined, tr
from levels.grids.blanks import MOST_FIELDS, settle_blanks, settle_tabs
from levels.grids.lines import LONGEST_LINE, MOST_LINES, grid_lines, split_one_line
from levels.grids.pictures import picture_rows
from levels.grids.splitting import split_rows, spreadsheet_rows, without_frame, without_rules
from levels.grids.titles import without_words
from levels.grids.tokens import EMPTY_MARKS, Line, Row, Tokens
from levels.text_files import fault_at


def read_grid(text: str, tokens: Tokens) -> list[Row]:
    """Read text into rows of tokens. The game checks their number and their lengths."""
    lines = text.removesuffix("\n").split("\n", MOST_LINES)
    return read_lines(enumerate(lines, start=1), tokens)


def read_lines(numbered: Iterable[tuple[int, str]], tokens: Tokens) -> list[Row]:
    """Read numbered lines of a file into rows of tokens."""
    lines = split_one_line(grid_lines(numbered))
    if long := next((line for line in lines if len(line.text) > LONGEST_LINE), None):
        raise fault_at(
            long.number,
            tr("a row has at most {most} characters", most=LONGEST_LINE),
        )
    lines = split_one_line(without_words(lines, tokens))
    return [
        Row(number, [_token(cell, number, x, tokens) for x, cell in enumerate(cells, start=1)])
        for number, cells in _rows(lines, tokens)
    ]


def _rows(lines: list[Line], tokens: Tokens) -> list[Row]:
    picture = without_frame(without_rules(lines))[0]
    drawn = "".join(text for _, text in picture)
    if not drawn.strip():
        return []
    if tokens.is_cell(" "):
        return spreadsheet_rows(picture, tokens) or _picture(picture, ends_matter=False)
    if set(drawn) <= {" ", *tokens.spaces_among} and _spaces_are_cells(picture):
        return _picture(picture, ends_matter=True)
    trimmed_tabs = "\t" in drawn and not any(re.search('[",;]|\t$', text) for _, text in lines)
    settle = settle_tabs if "\t\t" in drawn and not tokens.joined else settle_blanks
    return settle(split_rows(lines, tokens), tokens, trimmed_tabs)


def _spaces_are_cells(lines: list[Line]) -> bool:
    """Whether the spaces in these lines are cells, and not gaps or margins."""
    drawn = "".join(text for _, text in lines)
    if len(set(drawn) - {" "}) == 1:
        return True
    rows = [text.strip() for _, text in lines if text.strip() or len(text) > 2]
    gapped = any(" " in row for row in rows) or len(set(map(len, rows))) > 1
    even = len({len(text) for _, text in lines if text}) == 1
    return even and gapped and bool(re.search(r"\S\S", "\n".join(rows)))


def _picture(lines: list[Line], ends_matter: bool) -> list[Row]:
    if len(lines) * max(len(text) for _, text in lines) > MOST_FIELDS:
        raise BadInput(tr("a board file has at most {most} cells", most=MOST_FIELDS))
    return picture_rows(lines, ends_matter)


def _token(cell: str, line: int, column: int, tokens: Tokens) -> str:
    if tokens.empty and cell in ("", *EMPTY_MARKS):
        return tokens.empty[0]
    if not tokens.is_cell(cell):
        complaint = tokens.complaints.get(cell, tokens.complaint)
        raise fault_at(line, joined([quoted(cell), complaint]), column)
    return cell if tokens.keeps_case else cell.lower()
