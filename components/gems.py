from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.events import Event
from components.play import Component

SIDE = 8
PUZZLES = 40
FEWEST_COLOURS = 5
BLITZ_MS, BLITZ_COLOURS, HIGHEST_MULTIPLIER = 90_000, 7, 5

# A cell is written as a token: a colour, a colour and a power, a prism, a block or a seed.
COLOURS = "abcdefgh"
ROW, COLUMN, BOMB, PRISM, BLOCK = "-", "|", "*", "@", "#"
SEED = "s"
ICE, THICKEST_ICE = "~", 2  # in text, a mark after the token for each layer of ice under it
EMPTY = "."  # only within a move
SHAPES = dict(
    zip(COLOURS, ("heart", "hex", "star", "bar", "drop", "kite", "triangle", "moon"), strict=True)
)

Board = list[str]  # tokens row by row, so that cell x y is number y * SIDE + x
Pair = tuple[int, int]  # the cell that a gem is moved from, and the one that it is moved to
Counts = dict[str, int]  # by "score", "blocks", "ice", "seeds" or the name of a shape
Layers = tuple[int, ...]  # of ice, under each cell of a board; empty if it has none
BlastShape = Literal["rows", "columns", "cross", "square", "colour", "board"]


class GemsOptions(Component, tag="gems.options"):
    mode: Annotated[
        Literal["classic", "zen", "puzzle", "climb", "blitz"],
        Meta(description="Zen is endless, climb has stages, blitz is 90 s"),
    ] = "classic"
    level: Annotated[int, Meta(ge=1, le=PUZZLES, description="Which puzzle to play")] = 1
    colours: Annotated[
        int,
        Meta(
            ge=FEWEST_COLOURS,
            le=len(COLOURS),
            description="Fewer is easier; only for classic and zen",
        ),
    ] = 8
    specials: Annotated[
        Literal["on", "off"], Meta(description="Striped gems, bombs and prisms")
    ] = "on"


class Gem(Component, tag="gems.gem"):
    """Anything that can be swapped and can fall: `a`, `a-`, `a|`, `a*`, `@` or a seed, `s`."""

    token: str


class Block(Component, tag="gems.block"):
    """An obstacle that stays in its cell, while gems fall behind it."""


class Ice(Component, tag="gems.ice"):
    """Layers of ice under the gems. A cell loses one whenever the gem on it is cleared."""

    layers: Layers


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


class Stage(Component, tag="gems.stage"):
    """Where a climb has got to. The stage's goal and moves are the world's `Puzzle`."""

    number: int  # from 1. It is also the multiplier
    colours: int
    turns_before: int = 0
    score_before: int = 0


class Streak(Component, tag="gems.streak"):
    """In a blitz: how many swaps have come quickly one after another, and when the last did."""

    swaps: int = 0
    latest_ms: int = 0

    @property
    def multiplier(self) -> int:
        return min(HIGHEST_MULTIPLIER, 1 + self.swaps // 3)


class Caption(Component, tag="gems.caption"):
    """The name and tip of a level that a player wrote."""

    name: str
    tip: str = ""


class Collected(Component, tag="gems.collected"):
    """The blocks, gems, ice and seeds that have counted towards a puzzle's goal."""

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


class Planted(Event):
    """The seed in this cell reached the bottom row."""

    cell: int
    points: int


class Quest(Struct, frozen=True):
    """A puzzle's or a climb's goal, and how much of it has been reached."""

    caption: Caption
    puzzle: Puzzle
    reached: Counts
    moves_left: int
    stars: int  # won; while playing, those that a win with the next move would bring
    stage: Stage | None = None  # in a climb, which has no stars


class GemsDetail(Struct, frozen=True):
    cascade: Cascade
    quest: Quest | None
    ice: Layers = ()
    streak: Streak | None = None  # in a blitz
