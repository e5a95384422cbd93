"""The lines of a grid, without the fence, quoting, brackets and frame that stand round them."""

import re
from collections.abc import Iterable

from components.faults import BadInput
from components.words import tr
from levels.grids.tokens import Line
from levels.text_files import fault_at, plain_characters

MOST_CHARACTERS, MOST_LINES, LONGEST_LINE = 2_000_000, 5_000, 10_000
_DRAWN: dict[int, str] = {
    **dict.fromkeys(range(0x2500, 0x2580), "="),  # box lines
    **dict.fromkeys(map(ord, "\u2502\u2503\u2506\u250a\u2551\u00a6"), "|"),
    **dict.fromkeys(map(ord, "\u2018\u2019\u201c\u201d\u201e'`"), '"'),
    **dict.fromkeys(map(ord, "\u00b7\u2219\u22c5"), "."),
    **str.maketrans({"\u2026": "...", "\u2217": "*"}),
    **str.maketrans({"(": "[", ")": "]", "{": "[", "}": "]"}),
}
_FENCE = re.compile(r"\s*+(?:`{3,}+|~{3,}+)\s*+[A-Za-z]*+\s*+")
_DEEPEST_QUOTE = 8
_MARKDOWN_ESCAPE = re.compile(r"\\(?=[-*_|#.\[\]])")
_NEXT_ROW = re.compile(r"(?<=\])\s*+,?\s*+(?=\[)")
_NEXT_STRING = re.compile(r'(?<="),\s*(?=")')
_NEXT_CELL = re.compile(r"\]\s*+\[")
_ONLY_BRACKETS = re.compile(r"\s*+(?:\[++|\]++[,;]?)\s*+")


def grid_lines(numbered: Iterable[tuple[int, str]]) -> list[Line]:
    """A file's lines in plain characters, without a fence or quoting. Empty lines stay."""
    lines = [Line(*line) for line in numbered]
    if sum(len(line.text) for line in lines) > MOST_CHARACTERS:
        raise BadInput(
            tr(
                "a board file has at most {most} characters",
                most=MOST_CHARACTERS,
            )
        )
    if len(lines) > MOST_LINES:
        raise fault_at(lines[MOST_LINES].number, tr("a board file has too many lines by here"))
    lines = [
        Line(number, _MARKDOWN_ESCAPE.sub("", plain_characters(text.translate(_DRAWN))))
        for number, text in _unfenced(_unquoted(lines))
    ]
    return [line for line in lines if not _ONLY_BRACKETS.fullmatch(line.text)]


def split_one_line(lines: list[Line]) -> list[Line]:
    """Split a board written on one line, as a list or between slashes, into its rows."""
    written = [line for line in lines if line.text.strip()]
    if len(written) != 1:
        return lines
    number, text = written[0].number, written[0].text.strip()
    if re.match(r"\[\s*\[", text):
        rows = _NEXT_ROW.split(text)
    elif re.match(r'\[\s*"[^"]{2}', text):
        rows = _NEXT_STRING.split(text[1:].removesuffix("]"))
    else:
        rows = [row.strip() for row in text.split("/")]
    return [Line(number, row) for row in rows[:MOST_LINES]] if len(rows) > 1 else lines


def is_fence(text: str) -> bool:
    """Whether this line opens or closes a block of Markdown."""
    return bool(_FENCE.fullmatch(text))


def unframed(text: str) -> str | None:
    """What stands inside a row's brackets, bars or quotes, or None if it has none."""
    text = text.strip()
    if text[:1] == "|" == text[-1:] and len(text) > 1:
        return text[1:-1]
    text = text.rstrip(",; ")
    if text[:1] == "[" and text[-1] == "]":
        return _NEXT_CELL.sub("|", re.sub(r"^(?:\[\s*)*\[", "", text).rstrip("]"))
    return text[1:-1] if text[:1] == '"' == text[-1:] and text.count('"') == 2 else None


def _unquoted(lines: list[Line]) -> list[Line]:
    """The lines without the `>` that mail and chats put before a quotation."""
    for _ in range(_DEEPEST_QUOTE):
        if any(text[:1] not in ("", ">") for _, text in lines):
            break
        margin = 1 + all(text[1:2] in ("", " ") for _, text in lines)
        lines = [Line(number, text[margin:]) for number, text in lines]
    return lines


def _unfenced(lines: list[Line]) -> list[Line]:
    fences = [at for at, line in enumerate(lines) if is_fence(line.text)]
    if len(fences) > 2:
        raise fault_at(lines[fences[2]].number, tr("a second fenced block: keep one board"))
    if len(fences) == 2:  # empty lines outside it are no part of the grid
        inside = range(fences[0] + 1, fences[1])
        return [
            line
            for at, line in enumerate(lines)
            if at in inside or (line.text.strip() and at not in fences)
        ]
    return [
        Line(number, text.replace("```", ""))
        for at, (number, text) in enumerate(lines)
        if at not in fences
    ]
