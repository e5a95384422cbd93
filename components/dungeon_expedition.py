"""What an expedition or a dash adds to the dungeon's world, and to its scenes."""

from msgspec import Struct

from components.dungeon import GHOST_LETTERS, LETTERS, Cell, Sight
from components.play import Component

WARDEN_LETTERS = {"ox": "X", "widow": "Y", "king": "K"}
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
    """The lane of each level so far. While a door's offer is open, the last is the next level's."""

    lanes: tuple[int, ...]


class Power(Component, tag="dungeon.power"):
    explorer: str
    ready_in: int = 0  # turns


class Purse(Component, tag="dungeon.purse"):
    coins: int = 0


class Relic(Component, tag="dungeon.relic"):
    name: str


class Omen(Component, tag="dungeon.omen"):
    name: str = ""  # of this level's, if it has one


class Stay(Component, tag="dungeon.stay"):
    """What has happened on this level."""

    locks: int  # the keys, ward stones and snares that it began with
    touches: int = 0
    spills: int = 0  # of a leaky flask
    hurried: int = 0  # turns by which midnight has come nearer
    set_snare: tuple[int, int] = (0, 0)  # as a chase's `Moment` has it


class Robbed(Component, tag="dungeon.robbed"):
    """A ghost that has been walked through, and has nothing more to give."""


class Risen(Component, tag="dungeon.risen"):
    """A ghost that came after its level began. It has no coins, so lingering does not pay."""


class Ware(Struct, frozen=True):
    name: str
    coins: int = 0  # it costs this and the next
    health: int = 0


class Offer(Component, tag="dungeon.offer"):
    """No turn passes until the player has chosen."""

    source: str  # "door", or one of OFFERING
    wares: tuple[Ware, ...]


class Choice(Component, tag="dungeon.choice"):
    """The intent to take a ware."""

    ware: Ware


class Arriving(Component, tag="dungeon.arriving"):
    """The player has just come to a new level."""


class Deeds(Component, tag="dungeon.deeds"):
    """What has happened so far in the turn that is being played, for relics and omens to answer."""

    start: Cell  # where the player stood, and the next is how
    heading: Cell
    used: str = ""  # "power", a tool or "gate"
    aim: int = 0  # the power's stride
    touched_by: tuple[int, ...] = ()
    harm: int = 0  # from the touch, yet to be dealt
    dazed: tuple[int, ...] = ()
    crossed: tuple[int, ...] = ()  # dazed ghosts that were walked through for the first time
    took: tuple[str, ...] = ()
    undid: tuple[str, ...] = ()  # locks, by kind
    cause: str = ""  # of the latest harm


class Sign(Struct, frozen=True):
    """What a door says of the level behind it."""

    cell: Cell
    region: str
    danger: int
    reward: str
    omen: str
    warden: str


class Card(Struct, frozen=True):
    """A ware, in words."""

    name: str
    text: str
    price: str  # what a relic costs its bearer
    cost: str
    can_pay: bool
    goes_with: tuple[str, ...]  # the relics held that share a build with it


class ExpeditionSight(Sight, frozen=True, kw_only=True):
    signs: tuple[Sign, ...]
    source: str  # of the offer
    cards: tuple[Card, ...]  # those that can be paid for come first, as in the facts' `offer`
    cooldown: int  # the power's whole one
    set_snare: Cell | None
