"""Reads map files, which hold only the terrain letters that an arena prints."""

import re

from components.faults import BadInput
from components.league import LARGEST_ARENA, SMALLEST_ARENA, TERRAINS
from components.words import tr, tr_count
from levels.grids.reader import read_grid
from levels.grids.tokens import Tokens
from levels.text_files import fault_at

_LETTER = f"[{''.join(TERRAINS)}]"
TOKENS = Tokens(
    _LETTER, tr("is not a terrain ({letters})", letters=", ".join(TERRAINS)), joined=True
)
_NUMBERS_OR_ROW = re.compile(
    rf"^[^\w\n]*+(?:(?P<size>\d+(?:[^\w\n]++\d|[^\w\n]*+$))|(?:{_LETTER}[^\w\n]*+){{3,}}+$)",
    re.IGNORECASE | re.MULTILINE,
)


def is_map(text: str) -> bool:
    """Whether a board file is a bare map. A scenario begins with its size instead."""
    first = _NUMBERS_OR_ROW.search(text)
    return bool(first and not first["size"])


def parse_map(text: str) -> tuple[str, ...]:
    rows = read_grid(text, TOKENS)
    for number, cells in rows:
        if len(cells) != len(rows) or not SMALLEST_ARENA <= len(rows) <= LARGEST_ARENA:
            raise fault_at(
                number,
                tr_count(
                    "an arena's map is a square of {least} to {most} cells a side, not "
                    "{count} row of {width}. A scenario begins with its "
                    "numbers of rows and columns",
                    "an arena's map is a square of {least} to {most} cells a side, not "
                    "{count} rows of {width}. A scenario begins with its "
                    "numbers of rows and columns",
                    len(rows),
                    least=SMALLEST_ARENA,
                    most=LARGEST_ARENA,
                    width=len(cells),
                ),
            )
    if not rows:
        raise BadInput(tr("the map is empty"))
    return tuple("".join(cells).upper() for _, cells in rows)
