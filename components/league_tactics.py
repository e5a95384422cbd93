"""League Tactics' data. Cell x y is the number y * SIDE + x, and a direction indexes `FACINGS`."""

from typing import Literal

from msgspec import Struct

from components.events import Event
from components.play import Component, Status

SIDE = 8
FACINGS = ("up", "right", "down", "left")
NO_CELL = -1

Side = Literal["hero", "foe", "ward"]  # a ward is what the heroes protect
Objective = Literal["defend", "hold", "gather", "escort", "rout", "magician"]
OfferKind = Literal["", "party", "mission", "upgrade"]


class Unit(Component, tag="league.tactics.unit"):
    """Whatever stands on a cell and has health. The heroes are numbers 0 to 2."""

    number: int
    kind: str
    side: Side
    cell: int
    health: int
    maximum: int
    power: int = 0  # added to its damage, for this battle
    stride: int = 0  # added to its steps, for this battle
    facing: int = 0
    reach: int = 0  # how far off a foe has aimed. 0 if it will not attack
    boost: int = 0  # added to a foe's coming attack by Deflect
    pinned: int = 0  # rounds, counting this one
    origin: int = NO_CELL  # where a hero stood before a step that can still be taken back
    moved: bool = False
    acted: bool = False
    repeated: bool = False  # a hero has been given a second turn in this round


class Due(Struct, frozen=True, array_like=True):
    """A foe, an angel or a seed. It is shown during its round, and comes at the end of it."""

    round: int
    name: str
    cell: int


class Mission(Struct, frozen=True):
    objective: Objective
    grounds: str  # the three terrains of its field
    level: int  # 1 to 5
    is_perilous: bool = False  # more foes and a second upgrade, in place of a rest


class Battlefield(Component, tag="league.tactics.battlefield"):
    """What never changes in a battle."""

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


class Campaign(Component, tag="league.tactics.campaign"):
    """`battle` is the number of the one being fought or prepared for, from 1."""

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
    """An ability or a foe's attack, by its name or the foe's kind."""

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
    """One thing on offer. `id` is a party's missing class, an objective or an upgrade."""

    id: str
    name: str
    text: str
    mission: Mission | None = None


class Briefing(Struct, frozen=True):
    """A scene's detail. Its situation holds nothing that is due after this round."""

    situation: Situation
    campaign: Campaign
    battles: int
    offer: tuple[Choice, ...]
