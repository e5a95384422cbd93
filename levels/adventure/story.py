"""The shape of the level file."""

from typing import Annotated, Literal, dataclass_transform

from msgspec import Meta, Struct, field

Way = Literal["north", "south", "east", "west", "up", "down"]
OPPOSITE: dict[Way, Way] = {
    "north": "south",
    "south": "north",
    "east": "west",
    "west": "east",
    "up": "down",
    "down": "up",
}
Kilos = Annotated[int, Meta(ge=0)]
ByDeed = dict[str, str]  # a text for once a deed is done; the latest deed wins
ByWords = dict[str, str]  # a text under the names of its subject, between commas


@dataclass_transform(frozen_default=True)
class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class RoomEntry(Entry):
    where: str
    text: str
    at: tuple[int, int] | None = None  # on the map; the seed places the maze's rooms
    exits: dict[Way, str] = {}
    first: str = ""
    points: int = 0
    after: ByDeed = {}
    details: ByWords = {}
    credit: str = ""  # what its points are for


class ThingEntry(Entry):
    text: str
    place: str = field(name="in", default="")  # with none, a deed brings it on
    hides_in: tuple[str, ...] = ()
    weight: Kilos | None = None  # with none, it is fixed
    stuck: bool = False  # fixed until a deed frees it
    called: str = ""
    title: str = ""
    article: str = "a"
    here: str = ""
    here_after: ByDeed = {}
    after: ByDeed = {}
    edible: bool = False
    readable: bool = False
    lockable: bool = False
    key: str = ""
    container: Literal["", "closed", "fixed open"] = ""
    combination: str = ""  # the thing that shows it
    scales: bool = False
    talk: str = ""
    talk_after: ByDeed = {}
    topics: ByWords = {}
    replies: dict[str, str] = {}
    nudges: tuple[str, ...] = ()  # for while it is hidden
    bulky: bool = False  # it can be carried only with nothing else


class Gate(Entry):
    """An exit that is refused until its one condition holds."""

    room: str
    way: Way
    message: str
    gone: str = ""
    locked: str = ""
    unlocked: str = ""
    carrying: str = ""
    balanced: str = ""
    after: str = ""
    nudges: tuple[str, ...] = ()


class Ride(Entry):
    """An exit between two rooms that is taken by a vehicle, whose crew goes along."""

    vehicle: str
    between: tuple[str, str]
    crew: tuple[str, ...] = ()


class Deed(Entry):
    """A step of the story: `verb` done to `target`, while holding `tool`."""

    verb: Literal["open", "give", "put", "dial", "wind", "light", "talk"]
    target: str
    text: str
    tool: str = ""
    after: str = ""
    too_soon: str = ""  # with none, the verb has its everyday effect until then
    without: str = ""
    points: int = 0
    removes: tuple[str, ...] = ()
    gives: tuple[str, ...] = ()
    frees: tuple[str, ...] = ()
    settles: dict[str, str] = {}  # things that it fixes in rooms
    wins: str = ""
    optional: bool = False
    nudges: tuple[str, ...] = ()
    credit: str = ""  # what its points are for


class Maze(Entry):
    entered_from: str
    way: Literal["north", "south", "east", "west"]
    size: tuple[int, int]  # cells inwards, and across
    rooms: Annotated[tuple[str, ...], Meta(min_length=2)]


class Story(Entry):
    start: str
    carry_limit: Kilos
    balances: Annotated[tuple[int, ...], Meta(min_length=1)]
    ballast: tuple[str, ...]
    ranks: Annotated[tuple[str, ...], Meta(min_length=1)]
    maze: Maze
    details: ByWords
    rooms: dict[str, RoomEntry]
    things: dict[str, ThingEntry]
    gates: tuple[Gate, ...]
    rides: tuple[Ride, ...]
    deeds: dict[str, Deed]
    messages: dict[str, str]

    @property
    def most_points(self) -> int:
        rooms, deeds = self.rooms.values(), self.deeds.values()
        return sum(room.points for room in rooms) + sum(deed.points for deed in deeds)
