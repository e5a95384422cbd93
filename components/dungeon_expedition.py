"""What an expedition or a dash adds to the dungeon's world, and to its scenes."""

from msgspec import Struct

from components.dungeon import GHOST_LETTERS, LETTERS, Cell, Sight
from components.play import Component

FIRST_WARDENS = ("ox", "widow", "king")  # the only ones that generator 1 has
WARDEN_LETTERS = {
    "ox": "X",
    "twin": "M",
    "bellringer": "L",
    "widow": "Y",
    "gorgon": "E",
    "mason": "N",
    "king": "K",
    "rider": "J",
    "wyrm": "V",
}
ALL_GHOST_LETTERS = GHOST_LETTERS | {"hound": "U", "ram": "R", "wailer": "B"} | WARDEN_LETTERS
EXPEDITION_LETTERS = {
    **LETTERS,
    **ALL_GHOST_LETTERS,
    "chest": "C",
    "pedlar": "P",
    "shrine": "^",
    "spring": "f",
    "ward stone": "T",
    "broken stone": "%",
    "snare": "u",
}
OFFERING = ("chest", "pedlar", "shrine")  # things that open an offer when stepped on
LOCKS = ("key", "ward stone", "snare")  # things that keep the doors shut
BEATEN = 9999  # turns for which a warden is dazed once its last lock is undone


class Route(Component, tag="dungeon.route"):
    """The lane of the route map that the player took at each level so far.

    While a door's offer is open, the last lane is that of the next level.
    """

    lanes: tuple[int, ...]


class Power(Component, tag="dungeon.power"):
    """The player's explorer, and the turns until their power is ready."""

    explorer: str
    ready_in: int = 0  # turns


class Purse(Component, tag="dungeon.purse"):
    coins: int = 0


class Relic(Component, tag="dungeon.relic"):
    name: str


class Omen(Component, tag="dungeon.omen"):
    """The omen of this level. The name is empty if it has none."""

    name: str = ""


class Stay(Component, tag="dungeon.stay"):
    """Counts of what has happened on this level."""

    locks: int  # the keys, ward stones and snares that it began with
    touches: int = 0
    spills: int = 0  # the times that a leaky flask has spilt poison
    hurried: int = 0  # turns by which midnight has come nearer
    set_snare: tuple[int, int] = (0, 0)  # its spot, and the last turn on which it is set


class Robbed(Component, tag="dungeon.robbed"):
    """Marks a dazed ghost that has been walked through, which pays only once."""


class Risen(Component, tag="dungeon.risen"):
    """Marks a ghost that rose after its level began. It has no coins, so lingering does not pay."""


class Ware(Struct, frozen=True):
    """One thing on offer, with its price in coins and in health."""

    name: str
    coins: int = 0
    health: int = 0


class Offer(Component, tag="dungeon.offer"):
    """Wares that the player must choose from before another turn can pass."""

    source: str  # "door", or one of OFFERING
    wares: tuple[Ware, ...]
    rerolls: int = 0


class Offered(Component, tag="dungeon.offered"):
    """Every relic that this run has been offered. From generator 2 on, none is offered twice."""

    relics: tuple[str, ...] = ()


class Choice(Component, tag="dungeon.choice"):
    """The intent to take a ware."""

    ware: Ware


class Arriving(Component, tag="dungeon.arriving"):
    """Marks a world whose player has just come to a new level."""


class Deeds(Component, tag="dungeon.deeds"):
    """What has happened so far in the present turn, for relics and omens to react to."""

    start: Cell  # where the player stood when the turn began
    heading: Cell  # the direction of the player's step before this one
    used: str = ""  # "power", a tool or "gate"
    aim: int = 0  # the direction of the power, as a stride between spots
    touched_by: tuple[int, ...] = ()
    harm: int = 0  # from the touch, yet to be dealt
    dazed: tuple[int, ...] = ()
    crossed: tuple[int, ...] = ()  # dazed ghosts that were walked through for the first time
    took: tuple[str, ...] = ()
    undid: tuple[str, ...] = ()  # the kind of each lock that was undone
    cause: str = ""  # what last harmed the player


class Sign(Struct, frozen=True):
    """What a door shows of the level behind it."""

    cell: Cell
    region: str
    danger: int
    reward: str
    omen: str
    warden: str


class Card(Struct, frozen=True):
    """A ware as the player reads it."""

    name: str
    text: str
    price: str  # a relic's drawback
    cost: str  # the coins or health to pay now
    can_pay: bool
    goes_with: tuple[str, ...]  # the relics held that share a build with it


class ExpeditionSight(Sight, frozen=True, kw_only=True):
    """What an expedition's view draws, beyond the dungeon's `Sight`."""

    signs: tuple[Sign, ...]
    source: str  # where the offer comes from, as in `Offer`
    cards: tuple[Card, ...]  # those that can be paid for come first, as in the facts' `offer`
    cooldown: int  # the turns that the power takes to return after a use
    set_snare: Cell | None
    generator: int
    coils: tuple[Cell, ...]  # the Wyrm's body, from the head back
    dark: int  # the King's dark lies west of him if this is 1, east if -1, and nowhere if 0
    coming: tuple[Cell, ...]  # where a warden's blow will fall after the next turn
    coming_in: int  # the turns until then
