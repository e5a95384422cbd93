from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.events import Event
from components.play import Component

WIDTH, HEIGHT = 31, 22  # cell x y is number y * WIDTH + x
CELL = 1000  # a runner's position is in thousandths of a cell, from the middle of cell 0 0
WALL, FLOOR, HOUSE, SPARK, FLARE = b"# -.o"

# Play stands still in every phase but `run`. In `catch` a ghost was caught, in `caught` the player.
Phase = Literal["ready", "run", "catch", "caught", "cleared"]
Character = Literal["follower", "ambusher", "flanker", "shy"]
Whereabouts = Literal["house", "leaving", "out"]


class ChaseOptions(Component, tag="chase.options"):
    mode: Annotated[Literal["classic", "rush"], Meta(description="Three lives, or two minutes")] = (
        "classic"
    )
    dark: Annotated[
        Literal["off", "on"], Meta(description="See only sparks, and what the lantern lights")
    ] = "off"
    speed: Annotated[
        Literal["normal", "slow"], Meta(description="Slow is two thirds, and ranks apart")
    ] = "normal"


class Maze(Component, tag="chase.maze"):
    """The maze's terrain: a `WALL`, `FLOOR` or `HOUSE` for each cell."""

    cells: bytes


class Sparks(Component, tag="chase.sparks"):
    """What is left to gather: a `SPARK`, `FLARE` or `FLOOR` a cell. The counts leave flares out."""

    cells: bytes
    left: int
    total: int


class Progress(Component, tag="chase.progress"):
    level: int = 1
    lives: int = 3
    has_had_extra_life: bool = False


class Pause(Component, tag="chase.pause"):
    """Play stands still for so many more ticks."""

    phase: Phase
    ticks: int


class Wave(Component, tag="chase.wave"):
    """How long the ghosts have been scattering and hunting by turns, in this life and level."""

    ticks: int = 0


class Fright(Component, tag="chase.fright"):
    """A flare burns for so many more ticks, out of `length`."""

    ticks: int
    length: int
    catches: int = 0


class Prize(Component, tag="chase.prize"):
    """A bonus that lies under the ghosts' house for so many more ticks."""

    ticks: int


class Runner(Component, tag="chase.runner"):
    """The player or a ghost. `dx` and `dy` are its latest step, which a view draws part of."""

    x: int
    y: int
    heading: str
    dx: int = 0
    dy: int = 0


class Wish(Component, tag="chase.wish"):
    """The turn that the player has asked for. It is kept until there is an opening."""

    direction: str


class Ghost(Component, tag="chase.ghost"):
    character: Character
    whereabouts: Whereabouts
    turn: str  # the way that it will take at `corner`, which its eyes show
    corner: int = 0  # the next cell on its way that has a side opening
    leaves_in: int = 0  # ticks, in the house
    is_afraid: bool = False


class Gathered(Event):
    is_flare: bool


class GhostCaught(Event):
    character: Character
    x: int  # as a runner's
    y: int
    points: int


class PrizeTaken(Event):
    points: int


class ChaseDetail(Struct, frozen=True):
    maze: bytes
    sparks: Sparks
    player: Runner
    wish: str
    ghosts: tuple[tuple[Ghost, Runner], ...]  # those that can be seen
    pause: Pause | None
    fright: Fright | None
    prize: Prize | None
    is_scattering: bool
    lit: frozenset[int] | None  # the cells in the lantern's light. None unless it is dark
