from collections.abc import Iterator

from components.adventure import (
    Combination,
    Container,
    Deeds,
    Edible,
    Fixed,
    Lock,
    Person,
    Room,
    RoomSeen,
    Surroundings,
    ThingSeen,
    Visited,
    Weight,
)
from components.play import Score
from components.scene import Scene
from components.words import tr_count
from levels.adventure.reader import story
from systems.adventure.language.messages import title
from systems.adventure.world.locations import (
    around,
    carried,
    carry_limit,
    exits_of,
    here,
    holder_of,
    is_done,
    is_held,
    is_open,
    load_of,
    name_of,
    player,
)
from systems.adventure.world.nouns import in_sight, is_vehicle
from systems.play import is_over
from systems.world import World


def scene(world: World, reveal: bool) -> Scene:
    tale, room, held, nearby = story(), here(world), carried(world), around(world)
    name, points = name_of(world, room), world.one(Score).points
    done = world.one(Deeds).done
    known = world.ids(Room) if reveal else world.ids(Visited)
    facts: dict[str, object] = {
        "room": name,
        "inventory": [name_of(world, thing) for thing in held],
        "exits": list(exits_of(world, room)),
        "things": [name_of(world, thing) for thing in nearby],
    }
    detail = Surroundings(
        room=name,
        ahead=tuple(name_of(world, to) for to in exits_of(world, room).values()),
        rooms=tuple(_room_seen(world, each, known) for each in known),
        room_count=len(tale.rooms),
        here=tuple(_thing_seen(world, thing, nearby) for thing in nearby),
        carried=tuple(_thing_seen(world, thing, nearby) for thing in held),
        load=load_of(world, player(world)),
        carry_limit=carry_limit(world),
        done=done,
        epilogue=tale.deeds[done[-1]].text if is_over(world) else "",
        most_points=tale.most_points,
        words=tuple(noun.name for noun in in_sight(world)),
    )
    where = tale.rooms[name].where
    summary = tr_count(
        "{where}, with {count} point",
        "{where}, with {count} points",
        points,
        where=where[:1].upper() + where[1:],
    )
    return Scene(width=0, height=0, board=(), facts=facts, summary=summary, detail=detail)


def _room_seen(world: World, entity: int, known: list[int]) -> RoomSeen:
    room = world.get(entity, Room)
    exits = tuple((way, name_of(world, to) if to in known else None) for way, to in room.exits)
    return RoomSeen(name_of(world, entity), room.x, room.y, exits)


def _thing_seen(world: World, thing: int, nearby: list[int]) -> ThingSeen:
    name, weight = name_of(world, thing), world.find(thing, Weight)
    is_person = world.has(thing, Person)
    return ThingSeen(
        name=name,
        title=title(name),
        weight=weight.kg if weight else None,
        on_floor=is_person or (weight is not None and holder_of(world, thing) == here(world)),
        is_person=is_person,
        moves=tuple(_moves(world, thing, name, nearby)),
    )


def _moves(world: World, thing: int, name: str, nearby: list[int]) -> Iterator[str]:
    """The commands that clicking a thing offers, which follow from what it plainly is."""
    held, fixed = is_held(world, thing), world.has(thing, Fixed)
    yield f"{'read' if story().things[name].readable and not fixed else 'examine'} {name}"
    if world.has(thing, Person):
        yield f"talk to {name}"
    if not fixed:
        yield f"{'drop' if held else 'take'} {name}"
    if held and world.has(thing, Edible):
        yield f"eat {name}"
    if lock := world.find(thing, Lock):
        yield f"{'unlock' if lock.locked else 'lock'} {name}"
    if world.has(thing, Combination):
        yield "dial"
    elif (container := world.find(thing, Container)) and container.has_lid:
        yield f"{'close' if is_open(world, thing) else 'open'} {name}"
    if is_vehicle(name):
        yield f"ride {name}"
    for done, deed in story().deeds.items():
        if (deed.verb, deed.target) == ("open", name) and not is_done(world, done):
            yield f"open {name}"
    for other in nearby if held else ():
        if world.has(other, Person):
            yield f"give {name} to {name_of(world, other)}"
        elif world.has(other, Container):
            yield f"put {name} in {name_of(world, other)}"
        elif world.has(other, Fixed):
            yield f"use {name} on {name_of(world, other)}"
