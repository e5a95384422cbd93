"""Reads the level file, and names the first fault in it."""

import itertools
import tomllib
from collections.abc import Container, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from components.faults import BadInput, quoted
from levels.adventure.story import OPPOSITE, Deed, RoomEntry, Story, ThingEntry
from levels.text_files import decode

FILE = Path(__file__).parent.with_suffix(".toml")


@cache
def story() -> Story:
    try:
        return read_story(FILE.read_bytes())
    except OSError as error:
        raise BadInput(f"Cannot read levels/{FILE.name}: {error.strerror}.") from None
    except BadInput as fault:
        raise BadInput(f"levels/{FILE.name}: {fault}.") from None


def read_story(data: bytes) -> Story:
    try:
        tables = tomllib.loads(decode(data))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"this is not TOML: {error}") from None
    # msgspec's errors leave out the keys of a table, so each entry is first tried by itself.
    for section, kind in (("rooms", RoomEntry), ("things", ThingEntry), ("deeds", Deed)):
        if isinstance(tables.get(section), dict):
            for name, entry in tables[section].items():
                _convert(entry, kind, f"{section}.{quoted(name)}: ")
    read: Story = _convert(tables, Story, "")
    for fault in itertools.chain(
        _unknown_names(read), _bad_map(read), _bad_things(read), _bad_gates(read)
    ):
        raise BadInput(fault)
    return read


def ballast_for(read: Story, kg: int) -> tuple[str, ...] | None:
    """The fewest pieces of ballast that weigh exactly this much."""
    for count in range(1, len(read.ballast) + 1):
        for names in itertools.combinations(read.ballast, count):
            if sum(read.things[name].weight or 0 for name in names) == kg:
                return names
    return None


def _convert(table: object, kind: type, place: str) -> Any:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        raise BadInput(f"{place}{error}") from None


def _unknown_names(read: Story) -> Iterator[str]:
    rooms, things, deeds = read.rooms, read.things, read.deeds

    def missing(who: str, kind: str, known: Container[str], names: Iterable[str]) -> Iterator[str]:
        for name in names:
            if name and name not in known:
                yield f"{who} {quoted(name)}, but there is no such {kind}"

    if read.start not in rooms or read.maze.entered_from not in rooms:
        lost = read.maze.entered_from if read.start in rooms else read.start
        yield f"the story or its maze starts from {quoted(lost)}, but there is no such room"
    yield from missing("the maze has", "room", rooms, read.maze.rooms)
    yield from missing("the ballast has", "thing", things, read.ballast)
    for name, room in rooms.items():
        for way, to in room.exits.items():
            if to not in rooms:
                yield f"the exit {way} from {quoted(name)} leads nowhere: no room is {quoted(to)}"
        yield from missing(f"the room {quoted(name)} changes after", "deed", deeds, room.after)
    for name, thing in things.items():
        who = f"the thing {quoted(name)}"
        changes = thing.after | thing.here_after | thing.talk_after
        yield from missing(f"{who} is in", "room or thing", {*rooms, *things}, [thing.place])
        others = (*thing.hides_in, thing.key, thing.combination)
        yield from missing(f"{who} names", "thing", things, others)
        yield from missing(f"{who} changes after", "deed", deeds, changes)
    for gate in read.gates:
        who = f"the gate {gate.way} from {quoted(gate.room)} names"
        subjects = (gate.gone, gate.locked, gate.unlocked, gate.carrying, gate.balanced)
        yield from missing(who, "room", rooms, [gate.room])
        yield from missing(who, "thing", things, subjects)
        yield from missing(who, "deed", deeds, [gate.after])
        yield from missing(who, "message", read.messages, [gate.message])
    for ride in read.rides:
        yield from missing("a ride names", "thing", things, (ride.vehicle, *ride.crew))
        yield from missing("a ride names", "room", rooms, ride.between)
    for name, deed in deeds.items():
        who = f"the deed {quoted(name)} names"
        props = (deed.target, deed.tool, *deed.removes, *deed.gives, *deed.frees, *deed.settles)
        yield from missing(who, "thing", things, props)
        yield from missing(who, "room", rooms, deed.settles.values())
        yield from missing(who, "deed", deeds, [deed.after])


def _bad_map(read: Story) -> Iterator[str]:
    reached = [read.start]
    for name in reached:
        beyond = read.maze.rooms if name == read.maze.entered_from else ()
        reached += [to for to in (*read.rooms[name].exits.values(), *beyond) if to not in reached]
    for name in read.rooms:
        if name not in reached:
            yield f"the room {quoted(name)} is unreachable from {quoted(read.start)}"
    for name, room in read.rooms.items():
        if room.at is None and name not in read.maze.rooms:
            yield f"the room {quoted(name)} has no `at`, its place on the map"
        for way, to in room.exits.items():
            if read.rooms[to].exits.get(OPPOSITE[way]) != name:
                yield f"the exit {way} from {quoted(name)} has no way back from {quoted(to)}"
    inwards, across = read.maze.size
    if min(inwards, across) < 1 or inwards * across < len(read.maze.rooms):
        yield "the maze's size is too small for its rooms"


def _bad_things(read: Story) -> Iterator[str]:
    brought_on = {name for deed in read.deeds.values() for name in (*deed.gives, *deed.settles)}
    for name, thing in read.things.items():
        if name in read.rooms:
            yield f"{quoted(name)} is the name of both a room and a thing"
        if not (thing.place or thing.hides_in or name in brought_on):
            yield f"the thing {quoted(name)} is nowhere, and no deed brings it on"
        if thing.place in read.things and not read.things[thing.place].container:
            yield f"the thing {quoted(name)} is in {quoted(thing.place)}, which is no container"
        if thing.container and (thing.weight is not None or thing.place in read.things):
            yield f"the container {quoted(name)} must be fixed in a room"
        if (thing.weight or 0) > read.carry_limit:
            yield f"the thing {quoted(name)} weighs more than the player can carry"
    for kg in read.balances:
        if not ballast_for(read, kg):
            yield f"no choice of ballast weighs {kg} kg"


def _bad_gates(read: Story) -> Iterator[str]:
    for gate in read.gates:
        who, lock = f"the gate {gate.way} from {quoted(gate.room)}", gate.locked or gate.unlocked
        is_maze_entrance = (gate.room, gate.way) == (read.maze.entered_from, read.maze.way)
        if gate.way not in read.rooms[gate.room].exits and not is_maze_entrance:
            yield f"{who} is on no exit"
        if not (lock or gate.gone or gate.carrying or gate.balanced or gate.after):
            yield f"{who} has no condition, so it would never open"
        if lock and not read.things[lock].lockable:
            yield f"{who} waits on {quoted(lock)}, which is not lockable"
        if gate.balanced and not read.things[gate.balanced].scales:
            yield f"{who} waits on {quoted(gate.balanced)}, which is no scales"
