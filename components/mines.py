from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.play import Component

LARGEST = 100
NO_CHANCE = 127
Preset = Literal["custom", "beginner", "intermediate", "expert"]
Verb = Literal["open", "flag", "question", "chord"]

# Width, height and mines. Any other board is custom too.
PRESETS: dict[Preset, tuple[int, int, int]] = {
    "custom": (9, 9, 12),
    "beginner": (9, 9, 10),
    "intermediate": (16, 16, 40),
    "expert": (30, 16, 99),
}


class MinesOptions(Component, tag="mines.options"):
    preset: Annotated[Preset, Meta(description="Sets the next three")] = "custom"
    width: Annotated[int, Meta(ge=1, le=LARGEST, description="Cells across")] = 9
    height: Annotated[int, Meta(ge=1, le=LARGEST, description="Cells down")] = 9
    mines: Annotated[
        int, Meta(ge=0, le=LARGEST**2, description="How many are buried", extra={"saturates": True})
    ] = 12
    guessing: Annotated[
        Literal["never", "allowed"], Meta(description="With never, logic alone clears the board")
    ] = "never"
    start: Annotated[
        Literal["marked", "any"], Meta(description="With marked, friends get the very same mines")
    ] = "marked"
    win: Annotated[
        Literal["either", "open"], Meta(description="With open, flags alone never win")
    ] = "either"
    flags: Annotated[Literal["on", "off"], Meta(description="With off, no cell takes a mark")] = (
        "on"
    )


class Mine(Component, tag="mines.mine"):
    pass


class Flag(Component, tag="mines.flag"):
    pass


class Question(Component, tag="mines.question"):
    pass


class Detonated(Component, tag="mines.detonated"):
    """A mine that lost the game."""


class Entrance(Component, tag="mines.entrance"):
    """The start cell. In a generated board its neighbours are safe as well."""

    cell: int
    is_zero: bool = True


class Unlaid(Component, tag="mines.unlaid"):
    """Marks a board whose mines are not laid until the first cell is opened."""


class Order(Component, tag="mines.order"):
    """The move being played: its verb and its cell."""

    verb: Verb
    cell: int


class Digging(Component, tag="mines.digging"):
    """Marks a cell that the move being played will open."""


class Sight(Struct, frozen=True):
    """All that the player knows. Cells are numbered row by row, from 0."""

    width: int
    height: int
    mines: int
    marks: str  # a character a cell: #, F, ? or the number of an open one
    promised: tuple[int, ...] = ()  # cells that the rules say are safe, the start first
    is_unlaid: bool = False  # then any cell is safe
    has_flags: bool = True


class Advice(Struct, frozen=True):
    """A hint about one cell: whether it is safe, a mine, wrongly flagged or a guess, and why."""

    kind: Literal["safe", "mine", "wrong flag", "guess"]
    cell: int
    reason: str  # it says where the cells are
    caption: str  # the same, for a picture that points at them
    clues: tuple[int, ...] = ()  # the numbers that prove it
    mines: tuple[int, ...] = ()  # those beside the clues that were proven before


class Percentages(Struct, frozen=True):
    """Each cell's chance of a mine, a character a cell. Only a certainty is 0 or 100."""

    percents: str  # its code is the chance, or `NO_CHANCE` for an open cell
    on_frontier: str  # 1 beside a number, and otherwise 0
    is_exact: bool


class Review(Struct, frozen=True):
    """The figures of a finished game, such as its 3BV and any fatal cells."""

    fatal: tuple[int, ...]
    least_clicks: int  # the board's 3BV
    clicks_done: int  # how much of that was cleared
    verdict: str = ""  # after a loss, whether a safe move existed. Empty on a crowded board
    missed: Advice | None = None


class Minefield(Struct, frozen=True):
    """What Mines' view needs beyond the scene: the open numbers, and at the end the mines."""

    sight: Sight
    start: int | None  # if one is marked
    truth: str | None = None  # * or a number for every cell, once that may be seen
    review: Review | None = None
