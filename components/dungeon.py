from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.play import Component

ROCK, WALL, FLOOR = b" #."
PILLAR = ord("I")  # only in a `Sight`: a wall with floor all round it
LARGEST_SIDE = 500

LETTERS = {
    "potion": "!",
    "map": "m",
    "marker": "p",
    "key": "k",
    "poison": "x",
    "radioactivity": "r",
    "first aid": "+",
}
HAZARDS = ("poison", "radioactivity")


class DungeonOptions(Component, tag="dungeon.options"):
    level: Annotated[int, Meta(ge=1, le=99, description="The level to start on")] = 1
    fog: Annotated[
        Literal["sight", "room", "off"],
        Meta(description="See by lantern, only the room you are in, or everything"),
    ] = "sight"
    width: Annotated[int, Meta(ge=20, le=LARGEST_SIDE, description="Cells across")] = 49
    height: Annotated[int, Meta(ge=15, le=LARGEST_SIDE, description="Cells down")] = 31


class Terrain(Component, tag="dungeon.terrain"):
    """ROCK, WALL or FLOOR for each cell, row by row. The masks below run in the same order."""

    width: int
    height: int
    cells: bytes


class Explored(Component, tag="dungeon.explored"):
    cells: bytes


class Trail(Component, tag="dungeon.trail"):
    """For each cell: 0, or 1 + the index in DIRECTIONS of the last step off it, or DRAWN."""

    cells: bytes


DRAWN = 5  # footprints that a board file gave, which show without the marker


class Depth(Component, tag="dungeon.depth"):
    level: int
    entered_on: int = 0  # the turn


class Player(Component, tag="dungeon.player"):
    pass


class Ghost(Component, tag="dungeon.ghost"):
    rests_every: int


class Item(Component, tag="dungeon.item"):
    kind: str


class Door(Component, tag="dungeon.door"):
    open: bool = False


class Exposed(Component, tag="dungeon.exposed"):
    """Irradiated this turn: the ticking starts with the next."""


class Sight(Struct, frozen=True):
    """The scene's detail. Cells that the player may not see are ROCK."""

    terrain: bytes
    lit: bytes
    footprints: bytes
    explored_percent: int
