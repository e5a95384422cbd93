"""Rewrites idioms as plain commands, such as `check my pockets` as `inventory`."""

import re
from itertools import takewhile

from components.adventure import Combination
from levels.adventure.phrasebook import small_words
from levels.adventure.reader import story
from systems.adventure.actions.travel import rooms_called
from systems.adventure.language.grammar import LINKS, PARTICLES, WAYS, WITH, split_verb
from systems.adventure.language.messages import refusal
from systems.adventure.language.words import Words, stem
from systems.adventure.parser.sentences import Question
from systems.adventure.world.locations import around, carried, here, name_of
from systems.adventure.world.nouns import in_sight, phrases_in, things_called
from systems.world import World

_THIS_ROOM = (("room",), ("here",), ("around",), ("surroundings",), ("area",), ("place",))
_DIALLING = ("go", "enter", "put", "set", "turn", "wind", "open", "unlock", "use", "say", "push")
_WONDERING = (("can", "i"), ("should", "i"), ("do", "i"), ("am", "i"), ("shall", "i"), ("to", "do"))
_WEIGHING = ("does", "do", "is", "are", "weigh", "weighs")
_STAIRS = (("stairs",), ("steps",), ("ladder",), ("staircase",))
_GOING_THROUGH = ("look", "examine", "check", "search", "empty", "open", "pet", "dig", "turn")
_MONEY = frozenset(("tip", "fare", "gratuity", "money", "cash"))


def rephrased(world: World, verb: str, rest: Words) -> tuple[str, Words]:
    is_rummaging = verb in _GOING_THROUGH or (verb, *rest[:1]) == ("go", "through")
    if is_rummaging and _is_belongings(world, rest):
        return "inventory", ()
    if verb == "check":
        verb = "search" if _is_hiding_place(world, rest) else "examine"
    if verb == "carry" and _is_person(rest[:1]) and things_called(rest[1:]):  # `bring her the cat`
        return "give", rest
    if verb == "tip":
        verb = "pay" if not rest or _is_person(rest) else "empty"
    if verb in ("give", "pay", "exit") and _offers_money(world, rest):  # `leave him a tip`
        return "pay", tuple(word for word in rest if word not in {*_MONEY, "to", "for"})
    if verb == "examine" and rest[:2] in _WONDERING:  # `what can I do?`
        return "help", ()
    if verb == "say" and rest in (("xyzzy",), ("plugh",)):
        return "xyzzy", ()
    if verb in ("look", "examine"):
        return _looking(world, verb, rest)
    if verb == "help" and rest[:1] in (("much",), ("heavy",)):  # `how much does it weigh`
        return "examine", tuple(word for word in rest[1:] if word not in _WEIGHING)
    if verb == "search" and (rest in _THIS_ROOM or _is_this_room(world, rest)):
        return verb, ()
    if verb in _DIALLING and _digits(rest) and (verb == "enter" or has_dial(world)):
        return "dial", rest
    if verb == "go" and _is_handing_back(world, rest):  # `return cat to her`
        return "give", rest
    if verb in ("push", "pull", "throw") and len(rest) > 1 and rest[-1] in WAYS:
        return verb, rest[:-1]  # `roll cannonball east`
    if verb in ("take", "use") and rest in _STAIRS:
        return "climb", rest
    if verb in ("take", "use") and rest[:-1] in _STAIRS and rest[-1] in WAYS:
        return "go", rest[-1:]
    if verb == "take" and rest[:1] in (("down",), ("up",)) and rest[1:] in ((), *_STAIRS):
        return "go", rest
    if verb in ("fill", "feed") and (link := next((w for w in rest[1:-1] if w in WITH), "")):
        cut = rest.index(link, 1)
        verb, link = ("put", "in") if verb == "fill" else ("give", "to")
        return verb, (*rest[cut + 1 :], link, *rest[:cut])
    if verb in ("fill", "set", "feed") and LINKS.intersection(rest[1:-1]):
        is_setting = verb == "set" and not {"to", "for", "at", "towards"}.isdisjoint(rest)
        return (verb, rest[:1]) if is_setting else ("give" if verb == "feed" else "put", rest)
    if verb == "use" and "to" in rest[1:-1] and (purpose := _purpose(rest)):
        return purpose
    return verb, rest


def number_in(words: Words) -> str:
    if not (digits := _digits(words)):
        raise Question(refusal("object_missing:number"), ("dial",))
    return digits[:12]


def has_dial(world: World) -> bool:
    return any(world.has(thing, Combination) for thing in around(world))


def _is_belongings(world: World, words: Words) -> bool:
    """Whether these words mean the player's own belongings, and nothing in the room."""
    phrase = tuple(stem(word) for word in words if word not in LINKS | PARTICLES)
    if phrase not in phrases_in(small_words().belongings):
        return False
    return not any(phrase in noun.phrases for noun in in_sight(world) if noun.name != "me")


def _is_hiding_place(world: World, words: Words) -> bool:
    """Whether these words name a thing here that hides something on any seed."""
    places = {place for thing in story().things.values() for place in thing.hides_in}
    places &= {name_of(world, thing) for thing in around(world)}
    return not places.isdisjoint(things_called(tuple(takewhile(lambda w: w != "for", words))))


def _offers_money(world: World, words: Words) -> bool:
    """Whether these words speak of money in general, and not of a coin in hand."""
    held = {name_of(world, thing) for thing in carried(world)}
    return any(word in _MONEY and held.isdisjoint(things_called((word,))) for word in words)


def _is_person(words: Words) -> bool:
    name = tuple(takewhile(lambda word: word not in LINKS, words))
    people = (
        story().things[each].talk for each in (*things_called(name), *things_called(name[:1]))
    )
    return name in (("him",), ("her",)) or any(people)


def _is_handing_back(world: World, words: Words) -> bool:
    if "to" in words[1:-1] and things_called(words[: words.index("to", 1)]):
        return True
    held = {name_of(world, thing) for thing in carried(world)}
    names = (name for length in (1, 2) for name in things_called(words[:length]))
    return words[:1] in (("it",), ("him",)) or not held.isdisjoint(names)


def _digits(words: Words) -> str:
    return "".join(re.findall(r"[0-9]", "".join(words)))


def _looking(world: World, verb: str, rest: Words) -> tuple[str, Words]:
    plain = tuple(word for word in rest if word not in LINKS)
    if rest in _THIS_ROOM or plain in _THIS_ROOM or _is_this_room(world, plain):
        return "look", ()
    if plain in (("exits",), ("exit",), ("way",)):
        return "exits", ()
    if plain and plain[0] in WAYS and (len(plain) == 1 or plain[1:] in _STAIRS):
        return "look towards", plain[:1]
    return ("examine" if plain else verb), rest if plain else ()


def _is_this_room(world: World, words: Words) -> bool:
    """Whether these words name the room that the player is in, and nothing in it."""
    if here(world) not in rooms_called(world, words):
        return False
    return not any(tuple(map(stem, words)) in noun.phrases for noun in in_sight(world))


def _purpose(words: Words) -> tuple[str, Words] | None:
    """Rewrite `use magnet to get penny` as `get penny with magnet`."""
    cut = words.index("to", 1)
    if not (found := split_verb(words[cut + 1 :])) or not found[1]:
        return "use", words[:cut] if found else words
    if found[0] in ("go", "enter", "exit", "climb", "descend"):
        return "use", words[:cut]
    return found[0], (*found[1], "with", *words[:cut])
