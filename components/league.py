"""League's data. A hero's class, a terrain and a move are the letters of a scenario file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.events import Event
from components.grid import Step
from components.play import Component
from components.words import tr, tr_as

SMALLEST_ARENA, LARGEST_ARENA = 5, 21  # cells a side
CLASSES = {"K": tr("Knight"), "P": tr("Pyromancer"), "R": tr("Rogue"), "W": tr("Wizard")}
TERRAINS = {"L": tr_as("terrain", "Land"), "V": tr("Volcanic"), "D": tr("Desert"), "W": tr("Woods")}
STEPS = {"U": Step(0, -1), "D": Step(0, 1), "L": Step(-1, 0), "R": Step(1, 0), "_": Step()}
MOVES = {"U": "up", "D": "down", "L": "left", "R": "right", "_": "wait"}
ANGELS = (
    "DamageAngel",
    "DarkAngel",
    "Dracula",
    "GoodBoy",
    "LevelUpAngel",
    "LifeGiver",
    "SmallAngel",
    "Spawner",
    "TheDoomer",
    "XPAngel",
)
PLAYER = 0  # the number of the hero that is steered in the arena
_IN_ARENA, _IN_TACTICS = {"modes": ("arena",)}, {"modes": ("tactics",)}


class LeagueOptions(Component, tag="league.options"):
    hero: Annotated[
        Literal["knight", "pyromancer", "rogue", "wizard"],
        Meta(description="Your class", extra=_IN_ARENA),
    ] = "knight"
    heroes: Annotated[
        int, Meta(ge=2, le=16, description="You and your rivals", extra=_IN_ARENA)
    ] = 6
    size: Annotated[
        int,
        Meta(
            ge=SMALLEST_ARENA,
            le=LARGEST_ARENA,
            description="Cells along each side",
            extra=_IN_ARENA,
        ),
    ] = 11
    mode: Annotated[
        Literal["arena", "tactics"], Meta(description="Steer one hero, or command three")
    ] = "arena"
    battles: Annotated[
        int, Meta(ge=1, le=5, description="About three minutes each", extra=_IN_TACTICS)
    ] = 5


class Placed(Struct, frozen=True, array_like=True):
    """A hero's class or an angel's name, with the cell where it is."""

    name: str
    x: int
    y: int


class Scenario(Component, tag="league.scenario"):
    """A battle's script: its map, its heroes, and each round's moves and angels.

    A file gives it whole, and the arena adds a round at a time.
    """

    terrain: tuple[str, ...]
    starts: tuple[Placed, ...]
    moves: tuple[str, ...] = ()  # a word for each round, with a letter for each hero
    angels: tuple[tuple[Placed, ...], ...] = ()  # of each round
    stage: int = 2  # stage 1 has no strategies, angels or log


class Hero(Component, tag="league.hero"):
    number: int
    kind: str


class Rank(Component, tag="league.rank"):
    level: int = 0
    xp: int = 0


class Modifiers(Component, tag="league.modifiers"):
    """A hero's damage multipliers, as float32.

    There is one against each of `CLASSES` for the first ability, and then for the second.
    """

    values: tuple[float, ...]
    shift: int = 0  # the sum of all shifts, to show: damage never reads it


class Fights(Component, tag="league.fights"):
    count: int = 0


class Stun(Component, tag="league.stun"):
    rounds: int


class Field(Component, tag="league.field"):
    """The cells of an arena that are still open, edges included."""

    left: int
    top: int
    right: int
    bottom: int

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Omen(Component, tag="league.omen"):
    """An angel that has been announced, and the round in which it lands."""

    angel: Placed
    round: int


class Blow(Struct, frozen=True, omit_defaults=True):
    """One ability's damage, with the factors that gave it.

    All but `base` and `damage` are percentages.
    """

    ability: str
    base: int
    terrain: int
    race: int
    shift: int
    damage: int
    share: int = 0  # what a Wizard takes of `base`


class Attack(Struct, frozen=True, omit_defaults=True):
    """The damage and lasting effects that one hero deals the other in a fight."""

    first: Blow
    second: Blow
    lingering: int = 0  # damage a round
    lingering_rounds: int = 0
    stun_rounds: int = 0
    critical: bool = False
    slays: bool = False  # a Knight's instant kill

    @property
    def damage(self) -> int:
        return self.first.damage + self.second.damage


class RoundBegan(Event):
    number: int


class Fought(Event):
    x: int
    y: int
    heroes: tuple[int, int]
    attacks: tuple[Attack, Attack]  # by each of `heroes`


class Killed(Event):
    hero: int
    killer: int | None  # None is an angel


class Levelled(Event):
    hero: int
    level: int


class Descended(Event):
    angel: Placed


class Touched(Event):
    angel: str
    hero: int
    helped: bool


class Revived(Event):
    hero: int


class Recap(Component, tag="league.recap"):
    """The last round's fights and the end of the log, which stay on screen after the round.

    The log's lines are the simulator's file format, so they are frozen, and may be hashed.
    """

    fights: tuple[Fought, ...] = ()
    log: tuple[str, ...] = ()


class Fighter(Struct, frozen=True):
    """A hero as plain values, for abilities, forecasts and scenes."""

    number: int
    kind: str
    level: int
    xp: int
    health: int
    maximum: int
    modifiers: Modifiers
    fights: int = 0
    lingering: int = 0
    lingering_rounds: int = 0
    stun_rounds: int = 0


class Standing(Struct, frozen=True):
    """A hero and its cell."""

    fighter: Fighter
    x: int
    y: int


class Forecast(Struct, frozen=True):
    """The fight that would follow if the player's `move` and a rival's ended in one cell."""

    move: str
    fight: Fought
    health: tuple[int, int]  # the player's and the rival's, after it and any new level
    survives: tuple[bool, bool]  # whether each also outlives its damage over time, unaided


class Announced(Struct, frozen=True):
    """An angel that is on its way, as the player sees it."""

    angel: Placed
    rounds: int  # until it lands: 1 is the coming round


class Battle(Struct, frozen=True):
    """All that the window shows of an arena or a scenario. It is the scene's `detail`."""

    round: int
    rounds: int | None  # None in the arena
    heroes: tuple[Standing, ...]
    angels: tuple[Placed, ...]  # of the last round
    recap: Recap
    field: Field | None = None
    omens: tuple[Announced, ...] = ()
    forecasts: tuple[Forecast, ...] = ()
