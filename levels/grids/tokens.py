"""The grid reader's types: a game's description of its cells, and the lines and rows read."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from components.faults import BadInput
from components.words import tr, tr_count
from levels.text_files import fault_at

Cells = list[list[str]]
EMPTY_MARKS = ("_", "-")  # either may stand for an empty cell, in any game that has them


class Line(NamedTuple):
    number: int  # in the file
    text: str


class Row(NamedTuple):
    number: int  # of its line in the file
    cells: list[str]  # while it is being read, "" is a cell that was left blank


@dataclass(frozen=True)
class Tokens:
    pattern: str  # of one cell
    complaint: str  # follows a cell that is none: "is not a card"
    empty: tuple[str, ...] = ()  # how an empty cell is written. A blank one becomes the first
    joined: bool = False  # whether a row may be typed with nothing between its cells
    keeps_case: bool = False
    spaces_among: str = ""  # in a grid of only these cells, a space may be an empty one
    complaints: Mapping[str, str] = field(default_factory=dict)  # for particular wrong cells
    # Whether these cells could be a board. It settles whether blanks are cells or padding.
    # Without it, blanks outside all that is written are padding.
    fits: Callable[[Cells], bool] | None = None

    @cached_property
    def cell(self) -> re.Pattern[str]:
        marks = EMPTY_MARKS if self.empty else ()
        return re.compile("|".join([self.pattern, *marks]), 0 if self.keeps_case else re.IGNORECASE)

    def is_cell(self, text: str) -> bool:
        return bool(self.cell.fullmatch(text))

    def is_run(self, text: str) -> bool:
        """Whether it is cells with nothing between them."""
        return not self.cell.sub("", text)

    def is_empty(self, cell: str) -> bool:
        return cell in self.empty or cell in EMPTY_MARKS


def two_boards(number: int, cause: str, remedy: str) -> BadInput:
    return fault_at(
        number, tr("{cause}, so this could be two boards. {remedy}", cause=cause, remedy=remedy)
    )


def uneven_row(cells: int, first: int) -> str:
    return tr_count(
        "this row has {count} cell, and the first has {first}",
        "this row has {count} cells, and the first has {first}",
        cells,
        first=first,
    )
