"""Going from room to room, on foot or by a ride, past whatever gates there are."""

from functools import cache

from components.adventure import Arrived, Lock, Room, Scales, Visited
from components.faults import quoted
from levels.adventure.phrasebook import small_words
from levels.adventure.reader import story
from levels.adventure.story import Gate, Ride
from systems.adventure.language.grammar import WAYS
from systems.adventure.language.messages import refusal, wording
from systems.adventure.language.words import Words, stem
from systems.adventure.world.descriptions import room_text, ways_out
from systems.adventure.world.locations import (
    exits_of,
    here,
    is_balanced,
    is_done,
    is_held,
    load_of,
    name_of,
    named,
    player,
    the_one,
)
from systems.adventure.world.nouns import Noun, phrases_in
from systems.inventory import stow
from systems.play import add_score
from systems.world import ROOT, World


def go(world: World, way: str) -> None:
    room = here(world)
    if not (to := exits_of(world, room).get(way)):
        raise refusal("no_exit", way=way if way in WAYS else quoted(way), ways=ways_out(world))
    if gate := shut_gate(world, room, way):
        if not gate.balanced:
            raise refusal(gate.message)
        scales = the_one(world, gate.balanced)
        raise refusal(
            gate.message, load=load_of(world, scales), balance=world.get(scales, Scales).kg
        )
    if (ride := ride_on(world, room, way)) and ride.crew:
        for name in (ride.vehicle, *ride.crew):
            stow(world, the_one(world, name), to)
    stow(world, player(world), to)
    world.put(ROOT, Arrived())


def ride(world: World, noun: Noun, _: Noun | None) -> None:
    for way in exits_of(world, here(world)):
        if (found := ride_on(world, here(world), way)) and found.vehicle == noun.name:
            return go(world, way)
    raise refusal("cannot_ride", noun.name)


def describe_arrival(world: World) -> None:
    if arrived := world.find(ROOT, Arrived):
        world.drop(ROOT, Arrived)
        if arrived.brief and world.has(here(world), Visited):
            world.say("described", room_text(world, brief=True))
        else:
            enter(world)


def enter(world: World) -> None:
    """Describes the room, with its welcome and its points the first time."""
    room, welcome = here(world), ""
    if not world.has(room, Visited):
        entry = story().rooms[name_of(world, room)]
        world.put(room, Visited())
        welcome = rewarded(world, entry.first, entry.points)
    world.say("described", f"{welcome}\n{room_text(world)}".lstrip())


def rewarded(world: World, text: str, points: int) -> str:
    """Scores the points, and returns the text with a note of them."""
    if not points:
        return text
    add_score(world, points)
    return f"{text} {wording('scored', points=points)}"


def shut_gate(world: World, room: int, way: str) -> Gate | None:
    name, to = name_of(world, room), exits_of(world, room)[way]
    gates = (gate for gate in story().gates if (gate.room, gate.way) == (name, way))
    return next((gate for gate in gates if not _is_passable(world, gate, to)), None)


def ride_on(world: World, room: int, way: str) -> Ride | None:
    ends = {name_of(world, room), name_of(world, exits_of(world, room)[way])}
    return next((ride for ride in story().rides if set(ride.between) == ends), None)


def route(world: World, goal: int) -> list[tuple[int, str]]:
    """Each room on the shortest way there and the exit to take from it, gates or no gates."""
    routes: dict[int, list[tuple[int, str]]] = {here(world): []}
    queue = list(routes)
    for room in queue:
        for way, to in world.get(room, Room).exits:
            if to not in routes:
                routes[to] = [*routes[room], (room, way)]
                queue.append(to)
    return routes[goal]


def rooms_called(world: World, words: Words) -> list[int]:
    """Among the rooms that have been visited or adjoin one, those that these words name."""
    visited = world.ids(Visited)
    beside = (to for room in (here(world), *visited) for to in exits_of(world, room).values())
    known = dict.fromkeys((*visited, *beside))
    return [room for room in known if name_of(world, room) in places_called(words)]


def places_called(words: Words) -> list[str]:
    """The rooms that go by this name, whether or not the player knows of them."""
    return _places().get(tuple(map(stem, words)), [])


@cache
def _places() -> dict[Words, list[str]]:
    found: dict[Words, list[str]] = {}
    for room in story().rooms:
        for phrase in phrases_in(f"{room}, {small_words().places.get(room, '')}"):
            found.setdefault(phrase, []).append(room)
    return found


def way_out(world: World) -> str | None:
    """The only exit, or the front door."""
    exits = exits_of(world, here(world))
    front = [way for way, to in exits.items() if name_of(world, to) == "outside"]
    return next(iter(exits if len(exits) == 1 else front), None)


def _is_passable(world: World, gate: Gate, to: int) -> bool:
    if gate.gone:
        return named(world, gate.gone) is None
    if gate.carrying:
        return is_held(world, named(world, gate.carrying))
    if gate.locked or gate.unlocked:
        lock = world.get(the_one(world, gate.locked or gate.unlocked), Lock)
        return lock.locked == bool(gate.locked)
    if gate.balanced:
        return is_balanced(world, the_one(world, gate.balanced), to)
    return is_done(world, gate.after)
