"""The adventure's rooms, things and people. Their prose stays in the level file, under `Named`."""

from typing import Literal

from msgspec import Struct

from components.events import Said
from components.play import Component


class AdventureOptions(Component, tag="adventure.options"):
    """The adventure's options. There are none: the seed varies the world."""


class Named(Component, tag="adventure.named"):
    name: str


class Room(Component, tag="adventure.room"):
    """A room, with its exits and its cell on the map."""

    x: int
    y: int
    exits: tuple[tuple[str, int], ...] = ()


class Visited(Component, tag="adventure.visited"):
    pass


class Player(Component, tag="adventure.player"):
    carry_limit: int


class Weight(Component, tag="adventure.weight"):
    kg: int = 0


class Fixed(Component, tag="adventure.fixed"):
    pass


class Edible(Component, tag="adventure.edible"):
    pass


class Person(Component, tag="adventure.person"):
    pass


class Lock(Component, tag="adventure.lock"):
    locked: bool = False
    key: str = ""  # none is needed if this is empty


class Container(Component, tag="adventure.container"):
    open: bool = True
    has_lid: bool = True


class Combination(Component, tag="adventure.combination"):
    """Keeps a container shut until `number` is dialled. Examining `clue` tells the number."""

    number: int
    clue: str
    known: bool = False


class Scales(Component, tag="adventure.scales"):
    """A container that balances when it holds exactly this much."""

    kg: int


class Deeds(Component, tag="adventure.deeds"):
    """The steps of the story that have been done, in order."""

    done: tuple[str, ...] = ()


class Command(Component, tag="adventure.command"):
    """The move being played: `put` (`ruby`,) `lamp`. `other` may be a way, a topic or a number."""

    verb: str
    nouns: tuple[str, ...] = ()
    other: str = ""
    brief: bool = False  # a room that has been seen before is told in a few words


class Arrived(Component, tag="adventure.arrived"):
    """The move being played has brought the player into a room."""

    brief: bool = False


class FileRequest(Said):
    """A command that only a window or a terminal can carry out. Its text is for anywhere else."""

    action: Literal["save", "restore", "restart", "transcript"]
    name: str
    rest: str  # of the line, to be played afterwards


class ThingSeen(Struct, frozen=True):
    name: str
    title: str
    weight: int | None  # None for what cannot be carried
    on_floor: bool  # loose in the room, or a person: not part of the room's picture
    is_person: bool
    moves: tuple[str, ...]  # what might be tried with it


class RoomSeen(Struct, frozen=True):
    name: str
    x: int
    y: int
    exits: tuple[tuple[str, str | None], ...]  # each way, and where it leads if that is known


class Surroundings(Struct, frozen=True):
    """What the adventure's view needs beyond the scene: the room, its things and the map."""

    room: str
    ahead: tuple[str, ...]  # the rooms next door, so that their pictures can be made ready
    rooms: tuple[RoomSeen, ...]
    room_count: int
    here: tuple[ThingSeen, ...]
    carried: tuple[ThingSeen, ...]
    load: int
    carry_limit: int
    done: tuple[str, ...]
    epilogue: str  # what the winning move said, once it has been made
    most_points: int
    words: tuple[str, ...]  # the names of all that is in sight
