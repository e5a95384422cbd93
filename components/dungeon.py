"""The dungeon's components, its board letters, and the detail of its scenes."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.play import Component

Cell = tuple[int, int]  # x, y

ROCK, WALL, FLOOR = b" #."
PILLAR = ord("I")  # only in a `Sight`: a wall with floor all round it
LARGEST_SIDE = 500
LAST_LEVEL = 10

ITEM_LETTERS = {
    "potion": "!",
    "map": "m",
    "marker": "p",
    "key": "k",
    "poison": "x",
    "radioactivity": "r",
    "first aid": "+",
    "salt": "s",
    "bell": "b",
    "blink": "t",
    "oil": "o",
    "coins": "c",
    "jewel": "j",
    "idol": "i",
}
FIXTURE_LETTERS = {
    "locked door": "D",
    "open door": "O",
    "open gate": "g",
    "shut gate": "H",
    "salt ring": "n",
    "ringing bell": "v",
}
GHOST_LETTERS = {"chaser": "G", "ambusher": "A", "sentry": "S", "wraith": "W", "sleeper": "Z"}
LETTERS = ITEM_LETTERS | FIXTURE_LETTERS | GHOST_LETTERS
# The mood in which each kind of ghost begins.
CALM_MOODS = {
    "chaser": "hunting",
    "ambusher": "lurking",
    "sentry": "patrolling",
    "wraith": "drifting",
}

HAZARDS = ("poison", "radioactivity", "idol")
TOOLS = ("salt", "bell", "blink", "oil")
AIMED_TOOLS = ("bell", "blink")
TREASURES = {"coins": 100, "jewel": 400, "idol": 1000}


_CLASSIC = {"modes": ("classic",)}


class DungeonOptions(Component, tag="dungeon.options"):
    level: Annotated[int, Meta(ge=1, le=99, description="The level to start on")] = 1
    fog: Annotated[
        Literal["sight", "room", "off"],
        Meta(description="See by lantern, only the room you are in, or everything"),
    ] = "sight"
    width: Annotated[
        int, Meta(ge=20, le=LARGEST_SIDE, description="Cells across", extra=_CLASSIC)
    ] = 49
    height: Annotated[
        int, Meta(ge=15, le=LARGEST_SIDE, description="Cells down", extra=_CLASSIC)
    ] = 31
    endless: Annotated[
        Literal["off", "on"],
        Meta(description="Carry on below level 10, with no way out", extra=_CLASSIC),
    ] = "off"
    mode: Annotated[
        Literal["classic", "expedition", "dash"],
        Meta(description="Ten plain levels, a run with relics, or five minutes"),
    ] = "classic"
    explorer: Annotated[
        Literal["scout", "tinker", "monk", "thief"],
        Meta(description="Each has a power of its own", extra={"modes": ("expedition",)}),
    ] = "scout"
    peril: Annotated[
        int,
        Meta(
            ge=0,
            le=5,
            description="Each step adds a rule. Begin at 0",
            extra={"modes": ("expedition", "dash")},
        ),
    ] = 1
    warden: Annotated[
        Literal[
            "none", "ox", "twin", "bellringer", "widow", "gorgon", "mason", "king", "rider", "wyrm"
        ],
        Meta(description="Face only this warden", extra={"modes": ("dash",)}),
    ] = "none"
    build: Annotated[
        Literal["dealt", "reaper", "toad", "salter", "miser"],
        Meta(description="An explorer with relics that work together", extra={"modes": ("dash",)}),
    ] = "dealt"


class Terrain(Component, tag="dungeon.terrain"):
    """ROCK, WALL or FLOOR for each cell, row by row. The masks below run in the same order."""

    width: int
    height: int
    cells: bytes


class Explored(Component, tag="dungeon.explored"):
    """Which cells of this level the player has seen: 1 or 0 for each."""

    cells: bytes


class Trail(Component, tag="dungeon.trail"):
    """The player's footprints on this level.

    Each cell holds 0, or 1 + the index in DIRECTIONS of the last step off it, or DRAWN.
    """

    cells: bytes


DRAWN = 5  # footprints that a board file gave, which show without the marker


class Depth(Component, tag="dungeon.depth"):
    """The level that the player is on."""

    level: int
    region: str
    entrance: Cell
    entered_on: int = 0  # the game's turn on which this level began
    midnight: int | None = None  # the level's turn on which more ghosts start to rise
    oiled: bool = False  # the lantern burns brighter until the next level
    light: int = 0  # cells that the lantern reaches beyond the region's usual, in an expedition


class Tally(Component, tag="dungeon.tally"):
    """The score, by where it came from."""

    depth: int = 0
    treasure: int = 0
    health: int = 0
    pace: int = 0


class Chart(Component, tag="dungeon.chart"):
    """The route taken on one level. The masks are packed, eight cells to a byte."""

    level: int
    width: int
    height: int
    seen: bytes
    walked: bytes
    start: Cell
    end: Cell


class Player(Component, tag="dungeon.player"):
    heading: Cell = (0, 0)  # the direction of the latest step


class Ghost(Component, tag="dungeon.ghost"):
    kind: str
    rests_every: int
    mood: str
    stunned: int = 0  # turns for which it does nothing
    goal: Cell | None = None  # where a sentry last saw the player, or an ambusher is making for
    posts: tuple[Cell, ...] = ()  # a sentry's round, the next first
    facing: Cell = (0, 0)  # the direction of a patrol or a charge, in an expedition


class Glimpse(Component, tag="dungeon.glimpse"):
    """A ghost as the player last saw it."""

    turn: int
    cell: Cell
    ghost: Ghost


class Item(Component, tag="dungeon.item"):
    kind: str


class Door(Component, tag="dungeon.door"):
    open: bool = False


class Gate(Component, tag="dungeon.gate"):
    """A gate that can bar ghosts. It is shut while it has a `Fading`."""


class Salt(Component, tag="dungeon.salt"):
    """A ring of salt, which no ghost can cross."""


class Lure(Component, tag="dungeon.lure"):
    """A ringing bell, which ghosts go to instead of the player."""


class Fading(Component, tag="dungeon.fading"):
    """The turns left before salt scatters, a bell stops or a gate opens."""

    turns: int


class Use(Component, tag="dungeon.use"):
    """The intent to use a tool, or a gate, on a cell."""

    tool: str
    cell: Cell


class Exposed(Component, tag="dungeon.exposed"):
    """Marks a player who was irradiated this turn, and starts to lose health on the next."""


class Intent(Struct, frozen=True):
    """What a ghost is about to do."""

    state: str
    next: Cell  # where it will be if the player waits
    rests_in: int | None = None  # turns until it rests, where 1 is the next; None if no rest is due
    watches: tuple[Cell, ...] = ()  # what a sentry sees
    strikes: bool = False  # it touches a player who waits
    takes_aim: bool = False  # it starts to aim at a player who waits


class Sight(Struct, frozen=True):
    """What the dungeon's view draws, as `Scene.detail`. Cells hidden from the player are ROCK."""

    terrain: bytes
    lit: bytes
    footprints: bytes
    explored_percent: int
    lantern: int  # the radius of its light, in cells
    heading: Cell
    states: dict[int, str]  # the state of each ghost shown, by its piece's id
    turns_left: dict[int, int]  # for each salt ring, bell and shut gate, by its piece's id
    aims: dict[str, dict[str, Cell]]  # where each aimed tool that is held would land, by direction
    tally: Tally
    charts: tuple[Chart, ...]  # the route on each level, given once the run is over
    intents: dict[int, Intent] = {}  # for each ghost shown, by its piece's id
