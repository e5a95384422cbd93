"""Looking, reading, searching and talking: the verbs that find things out."""

from msgspec.structs import replace

from components.adventure import Combination, Container, Person
from components.play import Hidden
from levels.adventure.reader import story
from systems.adventure.language.messages import a, listed, refusal, said, title, wording
from systems.adventure.world.descriptions import (
    contents_text,
    current,
    own_text,
    room_text,
    thing_text,
)
from systems.adventure.world.dialogue import line_about, line_for_unknown
from systems.adventure.world.locations import (
    carried,
    carry_limit,
    here,
    is_open,
    load_of,
    name_of,
    player,
)
from systems.adventure.world.nouns import Noun, called
from systems.adventure.world.reactions import remark
from systems.inventory import contents, stow
from systems.world import World


def look(world: World, _: str) -> None:
    world.say("described", room_text(world))


def inventory(world: World, _: str) -> None:
    if names := [title(name_of(world, thing)) for thing in carried(world)]:
        load, limit = load_of(world, player(world)), carry_limit(world)
        world.emit(said("inventory", things=", ".join(names), load=load, limit=limit))
    else:
        world.emit(said("inventory_empty"))


def examine(world: World, noun: Noun, _: Noun | None) -> None:
    """Describe a thing, and find whatever is hidden in it unless a lid is in the way."""
    if (thing := noun.entity) is None:
        return world.say("described", remark(world, "examine", noun) or current(world, noun.text))
    world.say("described", thing_text(world, thing))
    _take_in(world, thing)


def _take_in(world: World, thing: int) -> None:
    for box, combination in world.each(Combination):
        if combination.clue == name_of(world, thing):
            world.put(box, replace(combination, known=True))
    if is_open(world, thing) or not world.has(thing, Container):
        uncover(world, thing)


def read(world: World, noun: Noun, other: Noun | None) -> None:
    if noun.entity is not None and not story().things[noun.name].readable:
        raise refusal("nothing_written", noun.name)
    if noun.entity is not None:
        world.say("described", own_text(world, noun.name))
        return _take_in(world, noun.entity)
    if text := remark(world, "read", noun):
        return world.say("described", text)
    examine(world, noun, other)


def search(world: World, noun: Noun, other: Noun | None) -> None:
    if (thing := noun.entity) is None:
        return world.say(
            "described", remark(world, "search", noun) or wording("searched", noun.name)
        )
    if world.has(thing, Combination):
        raise refusal("needs_combination", noun.name)
    if container := world.find(thing, Container):
        world.put(thing, replace(container, open=True))
    if uncover(world, thing):
        return
    if container:
        peek = wording("searched:inside", noun.name)
        world.say("searched", f"{peek} {contents_text(world, thing)}")
    elif world.has(thing, Person):
        raise refusal("no_frisking", noun.name)
    else:
        nothing = f"{own_text(world, noun.name)} {wording('searched', noun.name)}"
        world.say("searched", remark(world, "search", noun) or nothing)


def uncover(world: World, place: int) -> bool:
    """Brings out whatever is hidden there, and says so."""
    found = [thing for thing in contents(world, place) if world.has(thing, Hidden)]
    for thing in found:
        world.drop(thing, Hidden)
        stow(world, thing, here(world))
    if found:
        things = listed([a(name_of(world, thing)) for thing in found])
        world.emit(said("found", name_of(world, place), things=things))
    return bool(found)


def talk(world: World, noun: Noun, topic: str) -> None:
    """Have a person reply about a topic, or suggest topics if they know nothing of it."""
    if not noun.has(world, Person):
        raise refusal("no_answer", noun.name)
    name, person = noun.name, story().things[noun.name]
    if not topic:
        return world.say("talked", current(world, person.talk, person.talk_after))
    line = line_about(world, name, "ask", topic) or line_for_unknown(world, name, topic)
    world.say("talked", line)


def listen(world: World, name: str) -> None:
    _sense(world, "listen", name, "listened:thing" if name else "listened")


def smell(world: World, name: str) -> None:
    _sense(world, "smell", name, "smelled:thing" if name else "smelled")


def touch(world: World, noun: Noun, _: Noun | None) -> None:
    world.say("petted", remark(world, "pet", noun) or wording("petted", noun.name))


def _sense(world: World, verb: str, name: str, key: str) -> None:
    stock = said(key, name)
    world.say(stock.id, remark(world, verb, called(world, name) if name else None) or stock.text)
