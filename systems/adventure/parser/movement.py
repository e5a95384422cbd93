"""Commands about getting somewhere: by a way, through a thing, or to a room by its name."""

from components.adventure import Fixed, Visited
from components.faults import quoted
from components.play import Hidden
from levels.adventure.phrasebook import small_words
from levels.adventure.reader import story
from systems.adventure.actions.travel import places_called, rooms_called, route, way_out
from systems.adventure.language.grammar import DIAGONALS, LINKS, WAYS
from systems.adventure.language.messages import refusal, said
from systems.adventure.language.words import Words
from systems.adventure.parser.commands import act
from systems.adventure.parser.context import Context, Instead, Outcome, answered
from systems.adventure.parser.sentences import Question
from systems.adventure.world.descriptions import ways_out
from systems.adventure.world.locations import (
    exits_of,
    here,
    holder_of,
    is_held,
    is_in_a_room,
    is_open,
    name_of,
    named,
    room_of,
)
from systems.adventure.world.nouns import Noun, guess, phrases_in, things_called
from systems.adventure.world.reactions import reaction
from systems.world import World

TRAVEL = ("go", "enter", "exit", "climb", "descend")
_STAIRS = frozenset(("stairs", "stair", "staircase", "stairway", "steps", "ladder", "flight"))
_SMALL = LINKS | _STAIRS | {"back", "straight", "further"}
_RELATIVE = frozenset(("left", "right", "forward", "forwards", "ahead"))


def journey(context: Context, verb: str, typed: Words) -> Outcome:
    world, words = context.world, tuple(word for word in typed if word not in _SMALL)
    if verb == "go" and typed[:1] == ("through",) and _is_rummaged(context, words):
        return (yield Instead(("search", *words)))
    if verb == "go" and not (words and words[0] in WAYS):
        verb = _kind_of_going(typed)
    if words and (words[0] in DIAGONALS or "".join(words) in DIAGONALS):
        way = DIAGONALS.get(words[0]) or DIAGONALS["".join(words)]
        raise refusal("no_exit", way=way, ways=ways_out(world))
    if words and words[0] in WAYS:
        way, words = WAYS[words[0]], words[1:]
        if not words or (way not in ("up", "down") and not rooms_called(world, words)):
            return (yield f"go {way}")
        verb = "go" if rooms_called(world, words) else "climb" if way == "up" else "descend"
    if _RELATIVE.intersection(words):
        raise refusal("no_exit:relative", ways=ways_out(world))
    if words == ("outside",) and "to" not in typed:
        verb, words = "exit", ("building",)
    if not words or words in (("room",), ("here",)):
        yield from _onwards(context, verb, typed)
    else:
        yield from _to_somewhere(context, verb, words)


def whereabouts(context: Context, words: Words) -> Outcome:
    """Answers `where is` and `find`, from what the player has seen."""
    world, words = context.world, tuple(word for word in words if word not in _SMALL)
    if not words:
        raise Question(refusal("object_missing", verb="find"), ("find",))
    noun = _in_sight(context, "find", words)
    if noun and noun.entity is not None:
        context.memory.pronouns.note([noun])
        yield said("find:held" if is_held(world, noun.entity) else "find:here", noun.name)
    elif (rooms := rooms_called(world, words)) and rooms[0] != here(world):
        yield said("find:room", way=route(world, rooms[0])[0][1])
    elif seen := _last_seen(world, words):
        name, room = seen
        yield said("find:seen", name, where=story().rooms[room].where)
    elif noun and not things_called(words):
        yield Instead(("examine", *words))
    else:
        yield said("find:here", "place") if rooms else said("find")


def knows_where(context: Context, words: Words) -> bool:
    """Whether these words name something in sight, or a place or thing that the player has seen."""
    world, words = context.world, tuple(word for word in words if word not in _SMALL)
    noun = _in_sight(context, "find", words)
    is_here = noun and (noun.entity is not None or not things_called(words))
    return bool(is_here or rooms_called(world, words) or _last_seen(world, words))


def _is_rummaged(context: Context, words: Words) -> bool:
    """Whether `go through` these words means searching a thing, and not passing a door."""
    noun = _in_sight(context, "search", words)
    if not noun or (noun.entity is None and rooms_called(context.world, words)):
        return False
    return noun.phrases[0][-1:] not in phrases_in(small_words().passages)


def _kind_of_going(words: Words) -> str:
    if {"out", "off"}.intersection(words) and "to" not in words:
        return "exit"
    return "enter" if {"in", "into", "inside", "through", "on", "onto", "by"} & {*words} else "go"


def _onwards(context: Context, verb: str, typed: Words) -> Outcome:
    """Go somewhere with no place named, as in `in`, `out`, `back` or `climb the stairs`."""
    world, came_from = context.world, context.memory.came_from
    flights = [way for way in ("up", "down") if way in exits_of(world, here(world))]
    by_stairs = not _STAIRS.isdisjoint(typed)
    if "back" in typed and verb == "go" and came_from is not None and came_from != here(world):
        yield from _walk(world, came_from)
    elif verb == "descend":
        yield "go down"
    elif "ladder" in typed and "up" in flights:
        yield "go up"
    elif (by_stairs or verb == "climb") and len(flights) == 1:
        yield f"go {flights[0]}"
    elif not by_stairs and (text := context.usable(reaction(world, verb))):
        yield from answered(verb, text)
    elif verb == "exit" and (way := way_out(world)):
        yield f"go {way}"
    elif verb == "climb" and not flights:
        yield from act(context, verb, ())
    else:
        raise Question(refusal("object_missing:way", ways=ways_out(world)), ("go",))


def _to_somewhere(context: Context, verb: str, words: Words) -> Outcome:
    world, noun = context.world, _in_sight(context, verb, words)
    rooms = rooms_called(world, words)
    if noun and context.usable(reaction(world, verb, noun)):
        yield from act(context, verb, words)
    elif verb == "exit" and noun and noun.entity and not world.has(noun.entity, Fixed):
        is_inside = (
            holder_of(world, noun.entity) != here(world) or story().things[noun.name].hides_in
        )
        is_fetched = is_inside and not is_held(world, noun.entity)  # `get out the sardines`
        yield Instead(("take" if is_fetched else "drop", *words))
    elif verb == "exit" and (rooms or words in (("building",), ("house",))):
        leaving = context.usable(reaction(world, "exit", Noun("building", (("building",),))))
        yield from answered(verb, leaving) if leaving else _onwards(context, verb, ())
    elif rooms and not (noun and noun.entity):
        if here(world) in rooms:
            raise refusal("already_there")
        yield from _walk(world, rooms[0])
    elif verb == "go" and not (noun and noun.entity) and (seen := _last_seen(world, words)):
        yield from _walk(world, named(world, seen[1]) or here(world))
    elif places_called(words) and verb in ("go", "enter") and not (noun and noun.entity):
        raise refusal("no_exit:unvisited", ways=ways_out(world))
    elif noun and verb == "go":
        yield said("find:here", noun.name)
    elif noun or verb != "go":
        yield from act(context, verb, words)
    elif things_called(words):
        raise refusal("no_exit:unvisited", ways=ways_out(world))
    else:
        near, word = guess(words[0], list(WAYS)), quoted(" ".join(words))
        raise refusal("no_exit:unknown", word=word, guess=near, ways=ways_out(world))


def _walk(world: World, goal: int) -> Outcome:
    yield from (f"go {way}" for _, way in route(world, goal))


def _in_sight(context: Context, verb: str, words: Words) -> Noun | None:
    return next(iter(context.nouns(verb, words)), None)


def _last_seen(world: World, words: Words) -> tuple[str, str] | None:
    """A thing's name and its room's, if it lies in the open where the player has been."""
    for name in things_called(words):
        thing = named(world, name)
        if thing is None or not is_in_a_room(world, thing) or world.has(thing, Hidden):
            continue
        room, holder = room_of(world, thing), holder_of(world, thing)
        if world.has(room, Visited) and (holder == room or is_open(world, holder or room)):
            return name, name_of(world, room)
    return None
