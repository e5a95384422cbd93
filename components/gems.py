from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.events import Event
from components.play import Component

SIDE = 8
PUZZLES = 20
FEWEST_COLOURS = 5

# A cell is written as a token: a colour, a colour and a power, a prism or a block.
COLOURS = "abcdefgh"
ROW, COLUMN, BOMB, PRISM, BLOCK = "-", "|", "*", "@", "#"
EMPTY = "."  # only within a move
SHAPES = dict(
    zip(COLOURS, ("heart", "hex", "star", "bar", "drop", "kite", "triangle", "moon"), strict=True)
)

Board = list[str]  # tokens row by row, so that cell x y is number y * SIDE + x
Pair = tuple[int, int]  # the cell that a gem is moved from, and the one that it is moved to
Counts = dict[str, int]  # by "score", "blocks" or the name of a shape
BlastShape = Literal["rows", "columns", "cross", "square", "colour", "board"]


class GemsOptions(Component, tag="gems.options"):
    mode: Annotated[
        Literal["classic", "zen", "puzzle"],
        Meta(description="Classic can run dry; zen never ends"),
    ] = "classic"
    level: Annotated[int, Meta(ge=1, le=PUZZLES, description="Which puzzle to play")] = 1
    colours: Annotated[
        int,
        Meta(
            ge=FEWEST_COLOURS, le=len(COLOURS), description="Fewer is easier; a puzzle sets its own"
        ),
    ] = 8
    specials: Annotated[
        Literal["on", "off"], Meta(description="Striped gems, bombs and prisms")
    ] = "on"


class Gem(Component, tag="gems.gem"):
    """Anything that can be swapped and can fall: `a`, `a-`, `a|`, `a*` or `@`."""

    token: str


class Block(Component, tag="gems.block"):
    """It stays where it is, and gems fall behind it."""


class Swap(Component, tag="gems.swap"):
    """The intent to swap. It lasts until the first clearing of the move."""

    cells: Pair


class Cascade(Component, tag="gems.cascade"):
    """The clearings of the latest move and what they scored, and the most in any move."""

    depth: int = 0
    points: int = 0
    longest: int = 0


class Puzzle(Component, tag="gems.puzzle"):
    moves: int
    goal: Counts
    spare: tuple[int, int]  # the moves that have to be left for a second and a third star


class Caption(Component, tag="gems.caption"):
    """The words of a player's own level. The twenty keep theirs out of the world and its hash."""

    name: str
    tip: str = ""


class Collected(Component, tag="gems.collected"):
    """The blocks and gems that have counted towards a puzzle's goal."""

    counts: Counts = {}


class Matched(Event):
    cells: tuple[int, ...]
    points: int


class Charged(Event):
    """The prism in this cell lent a power to every gem of a colour."""

    prism: int


class Blasted(Event):
    """A special went off. Within a beat, each comes after whatever set it off."""

    shape: BlastShape
    at: int
    reach: int  # in cells to each side
    cells: tuple[int, ...]
    points: int


class Quest(Struct, frozen=True):
    """How a puzzle stands."""

    caption: Caption
    puzzle: Puzzle
    reached: Counts
    moves_left: int
    stars: int  # won; while playing, those that a win with the next move would bring


class GemsDetail(Struct, frozen=True):
    cascade: Cascade
    quest: Quest | None
