"""Describes rooms and things as they now are."""

from components.adventure import Combination, Container, Deeds, Lock, Scales, Weight
from levels.adventure.reader import story
from levels.adventure.story import ByDeed
from systems.adventure.language.messages import a, listed, wording
from systems.adventure.world.locations import exits_of, here, is_open, load_of, name_of, shown_in
from systems.world import World


def current(world: World, text: str, later: ByDeed | None = None) -> str:
    """A text as of the latest deed that changes it, with this world's numbers in it."""
    for deed in world.one(Deeds).done if later else ():
        text = (later or {}).get(deed, text)
    if "{" in text:
        for _, scales in world.each(Scales):
            text = text.replace("{balance}", str(scales.kg))
        for _, lock in world.each(Combination):
            text = text.replace("{time}", f"{lock.number // 100}:{lock.number % 100:02}")
    return text


def ways_out(world: World) -> str:
    return ", ".join(exits_of(world, here(world)))


def room_text(world: World, brief: bool = False) -> str:
    room = name_of(world, here(world))
    entry, things = story().rooms[room], shown_in(world, here(world))
    sentences, loose = [], []
    for entity in things:
        if sentence := _presence(world, name_of(world, entity), room):
            sentences.append(sentence)
        else:
            loose.append(a(name_of(world, entity)))
        if is_open(world, entity) and shown_in(world, entity):
            sentences.append(contents_text(world, entity))
    if loose:
        sentences.append(wording("described:loose", things=listed(loose)))
    scenery = "" if brief else current(world, entry.text, entry.after)
    paragraphs = (
        wording("described", where=entry.where, text=scenery).rstrip(),
        " ".join(sentences),
        wording("described:exits", ways=ways_out(world)),
    )
    return "\n".join(filter(None, paragraphs))


def own_text(world: World, name: str) -> str:
    entry = story().things[name]
    return current(world, entry.text, entry.after)


def thing_text(world: World, entity: int) -> str:
    sentences = [own_text(world, name_of(world, entity))]
    if lock := world.find(entity, Lock):
        sentences.append(wording("described:locked" if lock.locked else "described:unlocked"))
    if world.has(entity, Container):
        sentences.append(contents_text(world, entity))
    if weight := world.find(entity, Weight):
        key = "described:weight" if weight.kg else "described:weightless"
        sentences.append(wording(key, weight=weight.kg))
    return " ".join(sentences)


def contents_text(world: World, container: int) -> str:
    if not is_open(world, container):
        return wording("described:closed")
    names = [a(name_of(world, entity)) for entity in shown_in(world, container)]
    if not names:
        return wording("described:empty")
    text = wording("described:contents", name_of(world, container), things=listed(names))
    return f"{text} {load_text(world, container)}".rstrip()


def load_text(world: World, container: int) -> str:
    scales = world.find(container, Scales)
    if not scales:
        return ""
    return wording("described:load", load=load_of(world, container), balance=scales.kg)


def _presence(world: World, name: str, room: str) -> str:
    """A thing's own sentence, unless it has been carried off from where that was true."""
    entry = story().things[name]
    at_home = entry.weight is None or entry.place == room
    return current(world, entry.here if at_home else "", entry.here_after)
