"""Hedge's data. Cell x y is the number y * width + x."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.events import Event
from components.play import Component

GRASS, GATE, SEEDLING, ROCK, POND, HEDGE = ".GS#OH"

Shape = tuple[tuple[int, int], ...]  # the x and y of each cell, from the top left
Way = tuple[int, ...]  # cells, from a gate to the seedling


class HedgeOptions(Component, tag="hedge.options"):
    mode: Annotated[Literal["siege", "skirmish"], Meta(description="Ten waves, or three")] = "siege"
    peril: Annotated[int, Meta(ge=0, le=3, description="How tough the ghosts are")] = 1


class Gate(Struct, frozen=True, array_like=True):
    cell: int
    opens: int  # the first wave that comes through it


class Garden(Component, tag="hedge.garden"):
    """The ground, which never changes: a character for each cell, with no hedges."""

    width: int
    ground: str
    gates: tuple[Gate, ...]

    @property
    def height(self) -> int:
        return len(self.ground) // self.width

    @property
    def seedling(self) -> int:
        return self.ground.index(SEEDLING)

    def xy(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width


class Troop(Struct, frozen=True, array_like=True):
    """Ghosts of one kind that come in a line through one gate."""

    kind: str
    count: int
    health: int  # of each
    gate: int  # an index into the garden's gates
    start: int = 0  # the step in which the first comes


class Wave(Struct, frozen=True, array_like=True):
    """The shapes that are dealt before a wave, its ghosts, and the oil that holding it earns."""

    hand: tuple[Shape, ...]
    troops: tuple[Troop, ...]
    oil: int


class Schedule(Component, tag="hedge.schedule"):
    """Every wave of the game. The player sees only the coming one, and the kinds in the next."""

    waves: tuple[Wave, ...]


class Order(Component, tag="hedge.order"):
    """A move. As a component it is the move being played, and is gone by the end of the turn."""

    verb: Literal["plant", "hang", "upgrade", "back", "wave"]
    cell: int = 0
    number: int = 0  # of a shape in the hand, or of an upgrade
    turns: int = 0
    kind: str = ""  # of a lantern


class Stock(Component, tag="hedge.stock"):
    """The oil and the shapes that the player has to build with."""

    oil: int
    hand: tuple[Shape, ...]


class Build(Struct, frozen=True, array_like=True):
    """A planting, a lantern or an upgrade, with the cells that it took and the stock before it."""

    order: Order
    cells: tuple[int, ...]
    stock: Stock


class Builds(Component, tag="hedge.builds"):
    """What has been built since the last wave, and so can still be taken back."""

    done: tuple[Build, ...] = ()


class Spot(Component, tag="hedge.spot"):
    cell: int


class Hedge(Component, tag="hedge.hedge"):
    pass


class Seedling(Component, tag="hedge.seedling"):
    pass


class Lantern(Component, tag="hedge.lantern"):
    kind: str
    upgrade: int | None = None


class Lights(Component, tag="hedge.lights"):
    """The cells that a lantern reaches, during a wave."""

    cells: frozenset[int]


class Ghost(Component, tag="hedge.ghost"):
    kind: str
    troop: int  # an index into the wave's troops


class Route(Component, tag="hedge.route"):
    """The cells that a ghost has still to walk, ending with the seedling's."""

    ahead: Way


class Trail(Component, tag="hedge.trail"):
    """The cells that a ghost has been in during this step. Lanterns can hit it in any of them."""

    cells: tuple[int, ...]


class Due(Component, tag="hedge.due"):
    """Marks a ghost that waits outside the garden, until this step of the wave."""

    step: int


class Pace(Component, tag="hedge.pace"):
    cells: int  # in each step


class Armour(Component, tag="hedge.armour"):
    points: int  # taken off each hit


class Splits(Component, tag="hedge.splits"):
    """Marks a ghost that leaves two of this kind when it is dispelled."""

    into: str


class Held(Component, tag="hedge.held"):
    """Marks a ghost that frost has caught, and that misses this many more steps."""

    steps: int


class Exposed(Component, tag="hedge.exposed"):
    """Marks a ghost in a prism's light, which takes this much more from each hit in this step."""

    damage: int


class Marching(Component, tag="hedge.marching"):
    """Marks a world in which a wave is being played, and counts its steps."""

    step: int = 0


class Lamp(Struct, frozen=True, array_like=True):
    """A lantern and its cell, as a plain value."""

    cell: int
    kind: str
    upgrade: int | None = None


class Defence(Struct, frozen=True):
    """A garden with all that has been built in it, as plain values. Lamps are in cell order."""

    garden: Garden
    hedges: frozenset[int] = frozenset()
    lamps: tuple[Lamp, ...] = ()

    def lamp_at(self, cell: int) -> Lamp | None:
        return next((lamp for lamp in self.lamps if lamp.cell == cell), None)


class Fate(Struct, frozen=True):
    """How one ghost's walk ends: dispelled in a cell, or at the seedling with health left."""

    kind: str
    troop: int
    cell: int
    health: int


class Outlook(Struct, frozen=True):
    """All that the player knows between waves. Hints and previews work from this alone."""

    defence: Defence
    wave: int  # the coming one, from 1
    waves: int
    health: int
    stock: Stock
    troops: tuple[Troop, ...]
    next_kinds: tuple[str, ...] = ()  # the kinds of ghost in the wave after
    builds: tuple[Build, ...] = ()


class Walker(Struct, frozen=True):
    """A ghost in the garden, as the window shows it during a wave."""

    id: int
    kind: str
    cell: int
    health: int
    maximum: int
    is_held: bool


class Sight(Struct, frozen=True):
    """All that the window shows. It is the scene's `detail`."""

    outlook: Outlook
    walkers: tuple[Walker, ...] = ()
    is_marching: bool = False


class Shone(Event):
    """The lantern in `cell` hit ghosts in these cells."""

    cell: int
    kind: str
    targets: tuple[int, ...]


class Ended(Event):
    """A ghost was dispelled, or reached the seedling."""

    fate: Fate


class WaveHeld(Event):
    """The seedling outlived a wave."""

    number: int
    damage: int
    saved: int  # the oil that was left unspent
    longest_way: int  # in steps
