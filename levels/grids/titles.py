"""Telling a title or a comment from a row that has a slip in it, which must never be dropped."""

import re

from levels.grids.tokens import Line, Tokens

_FIELD = re.compile(r'[^\s,;|\[\]"]+')
_LETTERS = re.compile(r"[^\W\d_]+")
_LABEL = re.compile(r"\dx\d|\d{4}-\d\d|^\s*+(?:#++|//|%)(?: ++\w|[^\W\d])\w[^#]*$")
_HEADING = re.compile(r"^#{1,3} (?=\S)")
_WALL = re.compile(r"#[#.,;@]|[.@]#")
_RULE = re.compile(r'[-=+:|_~\s,;"]*')
_PRINTED_STATUS = re.compile(r"\[.*\| move \d+ \|")


def without_words(lines: list[Line], tokens: Tokens) -> list[Line]:
    """Drops the words above and below the grid, and the empty lines that part them from it."""
    rows = [line.text for line in lines if _is_row(line.text, tokens)]
    if not rows:
        return lines
    if tokens.is_cell(" "):
        rows = [text for text in rows if not text.replace(" ", "").isalpha()] or rows
    model = max(rows, key=lambda text: len(_cells(text, tokens)))
    for _ in range(2):  # from the top, then from the bottom
        start = 0
        for at, (_, text) in enumerate(lines):
            if _is_words(text, model, tokens):
                start = at + 1
            elif not _RULE.fullmatch(text):
                break
        while 0 < start < len(lines) and not lines[start].text:
            start += 1
        lines = lines[start:][::-1]
    return lines


def _cells(text: str, tokens: Tokens) -> list[str]:
    fields = [field.strip("_") or "_" for field in _FIELD.findall(text)]
    if tokens.joined and all(map(tokens.is_run, fields)):
        return tokens.cell.findall("".join(fields))
    return fields


def _is_row(text: str, tokens: Tokens) -> bool:
    return not _RULE.fullmatch(text) and all(map(tokens.is_cell, _cells(text, tokens)))


def _is_words(text: str, model: str, tokens: Tokens) -> bool:
    """Whether a line is a title or a comment. `model` is the longest line that is a row."""
    if _PRINTED_STATUS.match(text):
        return True
    fields, width = _FIELD.findall(text), len(_cells(model, tokens))
    if not tokens.joined and text.strip(" ") == "2048":  # a title that is also a tile
        return "\t" not in model and width > 1
    words = _LETTERS.findall(text.lower())
    if not (_LABEL.search(text) or any(len(set(w)) > 2 or not w.isascii() for w in words)):
        return False
    if tokens.is_cell(" "):
        return not _is_drawn_row(text, model, tokens)
    if _is_row(text, tokens) and (len(fields) > 1 or len(_cells(text, tokens)) == width):
        return False
    if len(fields) == 1 and (tokens.is_run(fields[0]) or len(_FIELD.findall(model)) == 1):
        fields = list(fields[0])  # perhaps a row typed with no spaces
    known = sum(map(tokens.is_cell, fields))
    if 2 * known > len(fields) and abs(len(fields) - width) <= 1:
        return False
    if any(_is_mostly_marks(field, tokens) for field in fields):
        return False
    if _longest_run(fields, tokens) >= max(2, width):  # a row, with a remark beside it
        return False
    return not any(
        mark in model
        and mark in text
        and any(tokens.is_cell(f.strip(' "')) for f in text.split(mark))
        for mark in ",;\t|"
    )


def _longest_run(fields: list[str], tokens: Tokens) -> int:
    """The most cells in a row among these fields. A number or a date counts as one."""
    longest = run = 0
    for field in fields:
        cells = _cells(field, tokens)
        is_cells = all(map(tokens.is_cell, cells))
        run = run + (len(cells) if field.strip("0123456789-") else 1) if is_cells else 0
        longest = max(longest, run)
    return longest


def _is_mostly_marks(field: str, tokens: Tokens) -> bool:
    marks = sum(not c.isalnum() and c not in "-_" and tokens.is_cell(c) for c in field)
    return len(field) > 2 and bool(field.strip("#*.")) and 2 * marks > len(field)


def _is_drawn_row(text: str, model: str, tokens: Tokens) -> bool:
    """Whether a line is a row of a grid in which a space is a cell, and not words."""
    if len(text) == len(model) and tokens.is_run(text):
        return True
    rest = _HEADING.sub("", text).rstrip(",.! ")
    marks = sum(not c.isalnum() and c not in " ,-_" and tokens.is_cell(c) for c in rest)
    return bool(_WALL.search(rest)) or 0 < len(rest.replace(" ", "")) <= 5 * marks
