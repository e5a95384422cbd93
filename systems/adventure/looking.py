"""Looking, reading, searching and talking: the verbs that find things out."""

from msgspec.structs import replace

from components.adventure import Combination, Container, Person
from components.play import Hidden
from levels.adventure.reader import story
from systems.adventure.messages import a, listed, refusal, said, title, wording
from systems.adventure.nouns import Noun, phrases_in
from systems.adventure.prose import contents_text, current, room_text, thing_text
from systems.adventure.whereabouts import (
    carried,
    carry_limit,
    here,
    is_open,
    load_of,
    name_of,
    player,
)
from systems.adventure.words import stem, words_of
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
    """A good look is as good as a search, unless a lid is in the way."""
    if (thing := noun.entity) is None:
        return world.say("described", current(world, noun.text))
    world.say("described", thing_text(world, thing))
    for box, combination in world.each(Combination):
        if combination.clue == noun.name:
            world.put(box, replace(combination, known=True))
    if is_open(world, thing) or not world.has(thing, Container):
        uncover(world, thing)


def read(world: World, noun: Noun, other: Noun | None) -> None:
    if noun.entity is not None and not story().things[noun.name].readable:
        raise refusal("nothing_written", noun.name)
    examine(world, noun, other)


def search(world: World, noun: Noun, other: Noun | None) -> None:
    if (thing := noun.entity) is None:
        return examine(world, noun, other)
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
        world.say("searched", f"{thing_text(world, thing)} {wording('searched', noun.name)}")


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
    """Asked about what they do not know, people say what is on their minds."""
    if noun.entity is None or not world.has(noun.entity, Person):
        raise refusal("no_answer", noun.name)
    person, asked = story().things[noun.name], set(map(stem, words_of(topic)))
    for names, answer in person.topics.items():
        if any(asked.issuperset(phrase) for phrase in phrases_in(names)):
            return world.say("talked", answer)
    world.say("talked", current(world, person.talk, person.talk_after))
