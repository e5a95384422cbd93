"""`swap X for Y`, where one of the two lies in something, as ballast does in the basket."""

from components.adventure import Room
from systems.adventure.language.words import Words, words_of
from systems.adventure.parser.context import Context, Instead
from systems.adventure.world.locations import holder_of, is_held, name_of
from systems.adventure.world.nouns import Noun


def swap(context: Context, words: Words) -> list[Instead]:
    """The commands that make this swap. Empty if the words are not one."""
    cut = next((at for at, word in enumerate(words) if word in ("for", "with")), 0)
    pair = [_thing(context, part) for part in (words[:cut], words[cut + 1 :])]
    for old, new in (pair, pair[::-1]):
        if old and new and (holder := _holder(context, old)) and holder != _holder(context, new):
            commands = f"put {new.name} in {holder}", f"take {old.name}"
            return [Instead(words_of(command)) for command in commands]
    return []


def _thing(context: Context, words: Words) -> Noun | None:
    nouns = context.nouns("examine", words)
    return nouns[0] if len(nouns) == 1 and nouns[0].entity is not None else None


def _holder(context: Context, noun: Noun) -> str:
    """The name of the thing that this one lies in, or "" if it is loose or in hand."""
    world, thing = context.world, noun.entity
    if thing is None or is_held(world, thing):
        return ""
    holder = holder_of(world, thing)
    return "" if holder is None or world.has(holder, Room) else name_of(world, holder)
