"""League Tactics' data. Cell x y is the number y * SIDE + x, and a direction indexes `FACINGS`."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct

from components.events import Event
from components.health import Health
from components.play import Component, Status
from components.stored_forms import STORED_FORMS, Entities, StoredForm

SIDE = 8
FACINGS = ("up", "right", "down", "left")
NO_CELL = -1

Side = Literal["hero", "foe", "ward"]
Objective = Literal["defend", "hold", "gather", "escort", "rout", "magician"]
OfferKind = Literal["", "party", "mission", "upgrade"]


class Identity(Component, tag="league.tactics.identity"):
    """A unit's number in its battle, and its kind. The heroes are numbers 0 to 2."""

    number: int
    kind: str


class Hero(Component, tag="league.tactics.hero"):
    pass


class Foe(Component, tag="league.tactics.foe"):
    pass


class Ward(Component, tag="league.tactics.ward"):
    """Marks what the heroes protect: a lantern or the Pilgrim."""


class Place(Component, tag="league.tactics.place"):
    cell: int


class Power(Component, tag="league.tactics.power"):
    """Damage that angels have added to a unit's attacks, or taken off, for this battle."""

    damage: int


class Stride(Component, tag="league.tactics.stride"):
    """Steps that angels have added to a unit's walk, for this battle."""

    steps: int


class Facing(Component, tag="league.tactics.facing"):
    direction: int


class Aim(Component, tag="league.tactics.aim"):
    """A foe's announced attack, on the cell this far in front of it."""

    reach: int


class Boost(Component, tag="league.tactics.boost"):
    """Damage that Deflect has added to a foe's coming attack."""

    damage: int


class Pinned(Component, tag="league.tactics.pinned"):
    """Marks a foe that cannot walk for this many rounds, counting the present one."""

    rounds: int


class Stepped(Component, tag="league.tactics.stepped"):
    """Marks a hero whose step can still be taken back, to `origin`."""

    origin: int


class Moved(Component, tag="league.tactics.moved"):
    """Marks a hero whose step in this round is final."""


class Acted(Component, tag="league.tactics.acted"):
    """Marks a hero who has used an ability in this round."""


class Repeated(Component, tag="league.tactics.repeated"):
    """Marks a hero who has been given a second turn in this round."""


class Unit(Component, tag="league.tactics.unit"):
    """All of a unit's components as one plain value, for saves, hashes, scenes and searches.

    No entity holds one during play.
    """

    number: int
    kind: str
    side: Side
    cell: int
    health: int
    maximum: int
    power: int = 0
    stride: int = 0
    facing: int = 0
    reach: int = 0  # 0 if it will not attack
    boost: int = 0
    pinned: int = 0
    origin: int = NO_CELL
    moved: bool = False
    acted: bool = False
    repeated: bool = False


class Due(Struct, frozen=True, array_like=True):
    """A foe, an angel or a seed that is scheduled for a cell.

    It is shown during its round, and comes at the end of it.
    """

    round: int
    name: str
    cell: int


class Mission(Struct, frozen=True):
    objective: Objective
    grounds: str  # the three terrains of its field
    level: int  # 1 to 5
    is_perilous: bool = False  # more foes and a second upgrade, in place of a rest


class Battlefield(Component, tag="league.tactics.battlefield"):
    """A battle's ground, objective and schedule of arrivals."""

    objective: Objective
    ground: str  # a terrain's letter for each cell
    rounds: int = 0
    goal: int = 0  # rounds to hold the circle, seeds to gather, or foes to beat
    rocks: tuple[int, ...] = ()
    circle: tuple[int, ...] = ()
    arrivals: tuple[Due, ...] = ()
    angels: tuple[Due, ...] = ()
    seeds: tuple[Due, ...] = ()
    reserves: tuple[Due, ...] = ()  # foes that join as their round begins, if too few are left


class Progress(Component, tag="league.tactics.progress"):
    """A battle's round, objective count, fires and outcome."""

    round: int = 1
    count: int = 0  # towards the field's goal
    fires: tuple[tuple[int, int], ...] = ()  # a cell, and the last round in which it burns
    outcome: Status = "playing"


class Situation(Struct, frozen=True):
    """A battle at one moment, as plain values."""

    field: Battlefield
    progress: Progress
    units: tuple[Unit, ...]
    upgrades: tuple[str, ...] = ()


class Told(Component, tag="league.tactics.told"):
    """The battle as it was last described to the player. It is gone by the end of the turn."""

    situation: Situation


class Campaign(Component, tag="league.tactics.campaign"):
    """The party, its upgrades and its record. `battle` is the present or next one, from 1."""

    mission: Mission
    battle: int = 1
    party: tuple[str, ...] = ()
    upgrades: tuple[str, ...] = ()
    offer: OfferKind = "party"  # what must be chosen before play goes on
    picks: int = 0  # upgrades still to choose
    victories: int = 0
    kills: int = 0
    counted: int = 0  # how many of those fell on the present field


class Order(Component, tag="league.tactics.order"):
    """The move being played. It is gone by the end of the turn."""

    verb: Literal["move", "use", "back", "end", "choose"]
    number: int = 0  # of a hero, or of a choice from 0
    cell: int = NO_CELL
    ability: str = ""


class Struck(Event):
    """An ability or a foe's attack hit these cells. `name` is the ability or the foe's kind."""

    unit: int
    name: str
    cells: tuple[int, ...]


class Landed(Event):
    angel: str
    cell: int
    unit: int | None


class BattleWon(Event):
    mission: Mission
    wounds: int  # the health that the party lacks


class Choice(Struct, frozen=True):
    """A party, a mission or an upgrade that the player may choose.

    A party's `id` is the class that it lacks.
    """

    id: str
    name: str
    text: str
    mission: Mission | None = None


class Briefing(Struct, frozen=True):
    """All that the window shows of a campaign. It is the scene's `detail`.

    Its situation holds nothing that is due after this round.
    """

    situation: Situation
    campaign: Campaign
    battles: int
    offer: tuple[Choice, ...]


SIDES: dict[Side, type[Component]] = {"hero": Hero, "foe": Foe, "ward": Ward}


def pack_unit(components: Iterable[Component]) -> Unit:
    """Gather the components of one unit's entity into a plain value."""
    held: dict[type, Any] = {type(component): component for component in components}
    return Unit(
        number=held[Identity].number,
        kind=held[Identity].kind,
        side=next(side for side, marker in SIDES.items() if marker in held),
        cell=held[Place].cell,
        health=held[Health].points,
        maximum=held[Health].maximum,
        power=held[Power].damage if Power in held else 0,
        stride=held[Stride].steps if Stride in held else 0,
        facing=held[Facing].direction if Facing in held else 0,
        reach=held[Aim].reach if Aim in held else 0,
        boost=held[Boost].damage if Boost in held else 0,
        pinned=held[Pinned].rounds if Pinned in held else 0,
        origin=held[Stepped].origin if Stepped in held else NO_CELL,
        moved=Moved in held,
        acted=Acted in held,
        repeated=Repeated in held,
    )


def unpack_unit(unit: Unit) -> tuple[Component, ...]:
    """The components of the entity that a plain value describes."""
    optional = (
        (unit.power, Power(unit.power)),
        (unit.stride, Stride(unit.stride)),
        (unit.side == "foe", Facing(unit.facing)),
        (unit.reach, Aim(unit.reach)),
        (unit.boost, Boost(unit.boost)),
        (unit.pinned, Pinned(unit.pinned)),
        (unit.origin != NO_CELL, Stepped(unit.origin)),
        (unit.moved, Moved()),
        (unit.acted, Acted()),
        (unit.repeated, Repeated()),
    )
    return (
        Identity(unit.number, unit.kind),
        SIDES[unit.side](),
        Place(unit.cell),
        Health(unit.health, unit.maximum),
        *(component for applies, component in optional if applies),
    )


def _pack_units(entities: Entities) -> Entities:
    return {
        entity: (pack_unit(parts),) if Identity in map(type, parts) else parts
        for entity, parts in entities.items()
    }


def _unpack_units(entities: Entities) -> Entities:
    return {
        entity: unpack_unit(parts[0]) if isinstance(parts[0], Unit) else parts
        for entity, parts in entities.items()
    }


STORED_FORMS[Campaign] = StoredForm(_pack_units, _unpack_units)
