"""What every format holds: a board, and what the mouse did over it."""

from typing import NamedTuple

from levels.mines.layout import Layout

CELL = 16  # pixels


class MouseEvent(NamedTuple):
    """A move, press or release of the mouse in a replay.

    The actions are RAWVF's: `mv`, or `l`, `r` or `m` for the button and then `c` for a press or `r`
    for a release. `sc` is a left press with Shift, and `cc` the second press of a chord. A letter
    alone is a press or a release, whichever can be. `pf` is a flag placed beforehand.
    """

    ms: int
    action: str
    x: int  # `CELL` to a cell
    y: int


class Clicking(NamedTuple):
    """The settings of a replay's program that change what a click means."""

    question_marks: bool = False
    left_chords: bool = False  # on a number
    right_flags_around: bool = False  # on a number whose covered neighbours are all mines
    acts_on_press: bool = False  # the left button
    acts_on_drag: bool = False  # on its press, and on each cell that it is then dragged into


class Recording(NamedTuple):
    layout: Layout
    events: list[MouseEvent]
    clicking: Clicking = Clicking()
    is_won: bool | None = None  # if the file says
    player: str = ""


def cell_under(x: int, y: int, width: int, height: int) -> int | None:
    column, row = x // CELL, y // CELL
    return row * width + column if 0 <= column < width and 0 <= row < height else None


def middle_of(cell: int, width: int) -> tuple[int, int]:
    return cell % width * CELL + CELL // 2, cell // width * CELL + CELL // 2
