"""Commands that speak to someone: `ask`, `tell`, `say`, `hello`, and `NAME, ...`."""

from components.adventure import Command, Deeds, Person
from components.events import Said
from components.faults import Refused
from levels.adventure.reader import story
from systems.adventure.actions.deeds import deeds_at_hand
from systems.adventure.language.grammar import move_text, split_verb
from systems.adventure.language.messages import is_human, refusal, said
from systems.adventure.language.words import COMMA, Words, words_of
from systems.adventure.parser.context import Context, Instead, Outcome, answered
from systems.adventure.parser.puzzle_moves import solving_moves
from systems.adventure.parser.sentences import Parsed, Question
from systems.adventure.world.dialogue import line_about, line_for_unknown, stock_line, suggestions
from systems.adventure.world.locations import is_done
from systems.adventure.world.nouns import Noun, in_sight
from systems.adventure.world.reactions import INSTEAD, reaction, remark
from systems.world import World

_COURTESIES = ("greet", "thank", "goodbye", "apologise", "yes", "no")
_QUERIES = words_of(
    "where what who whose why how when which if whether is are was were do does did have has"
)
_ENDS_NAME = frozenset((*_QUERIES, *words_of("about regarding re on for to that i"), COMMA))
_ASKING_FOR = frozenset(words_of("give hand sell lend pass fetch bring have want need get"))
_LONGEST_TOPIC = 40
_SUGGESTS_EVERY = 3  # remarks to one person, with no step of the story between them


def speak(context: Context, verb: str, words: Words) -> Outcome:
    if verb == "say":
        cut = max((i for i, word in enumerate(words) if word == "to"), default=len(words))
        person = _named(context, words[cut + 1 :])
        return (yield from address(context, person, words[:cut] if person else words))
    words = words[1:] if words[:1] in (("to",), ("with",), (COMMA,)) else words
    cut = next((i for i, word in enumerate(words) if word in _ENDS_NAME), len(words))
    if verb == "request" and "from" in words:  # `ask for a pasty from the baker`
        cut = words.index("from")
        return (yield from _raise(context, verb, listener(context, words[cut + 1 :]), words[:cut]))
    if verb == "request" or words[:1] == ("me",):  # `tell me about the cat`
        cut, verb, words = (0, verb, words) if verb == "request" else (0, "talk", words[1:])
    while cut > 1 and not _named(context, words[:cut]) and _named(context, words[: cut - 1]):
        cut -= 1  # `ask pym cat`
    person, rest = listener(context, words[:cut]), words[cut:]
    if verb in _COURTESIES:
        yield from _raise(context, verb, person, ())
    elif rest[:1] == ("to",) or (verb == "tell" and rest and rest[0] not in _ENDS_NAME):
        yield from address(context, person, rest[1:] if rest[0] == "to" else rest)
    else:
        yield from _raise(context, "request" if rest[:1] == ("for",) else verb, person, rest)


def address(context: Context, person: Noun | None, words: Words) -> Outcome:
    """Say words aloud to a person, as a courtesy, a question, a request or an order."""
    person = person or listener(context, ())
    verb, rest = split_verb(words) or ("", words)
    if verb in _COURTESIES:
        yield from _raise(context, verb, person, ())
    elif not person:
        yield said("no_answer:nobody")
    elif _ASKING_FOR.intersection(words[:3]) and {"me", "i"}.intersection(words[:3]):
        yield from _raise(context, "request", person, tuple(w for w in words if w != "me"))
    elif verb in ("tell", "talk"):
        yield from _raise(context, "talk", person, rest[1:] if rest[:1] == ("me",) else rest)
    elif words[:1] == ("where",) and (answer := _directions(context, person, words)):
        yield answer
    else:
        is_order = verb and words[0] not in _QUERIES and words[0] not in ("i", "help")
        yield from _raise(context, "order" if is_order else "talk", person, words)


def _directions(context: Context, person: Noun, words: Words) -> Said | None:
    """A person's answer to `where is X`, which is never a move."""
    world, topic = context.world, _topic(context, person, words)
    if not person.has(world, Person):
        return None
    context.memory.pronouns.note_gender(person)
    line = line_about(world, person.name, "ask", topic)
    if not line or line.startswith(INSTEAD):
        line = line_for_unknown(world, person.name, topic)
    return Said("talked", line)


def _raise(context: Context, verb: str, person: Noun | None, words: Words) -> Outcome:
    world = context.world
    if not person:
        if text := reaction(world, verb):
            return (yield from answered(verb, text))
        raise Question(refusal("object_missing:person", verb="talk to"), ("talk", "to"), words)
    name, topic = person.name, _topic(context, person, words)
    context.memory.pronouns.note([person] if not topic else [])
    context.memory.pronouns.note_gender(person)
    if not person.has(world, Person):
        text = reaction(world, verb, person) or reaction(world, "talk", person)
        return (yield from answered("talk", text or said("no_answer", name).text))
    if _has_news(world, name):
        cue = verb if verb in _COURTESIES else "say"
        if (topic or verb in _COURTESIES) and (opening := remark(world, cue, person)):
            yield Said("instead", opening)
        return (yield move_text(Command("talk", (name,), topic if verb == "talk" else "")))
    if verb == "order" and (moves := _handing_over(world, person, words)):
        return (yield from moves)
    manner = "ask" if verb == "talk" else verb
    line = "" if verb in _COURTESIES else line_about(world, name, manner, topic)
    if line.startswith(INSTEAD):
        return (yield Instead(words_of(line.removeprefix(INSTEAD))))
    if verb == "talk" or (verb == "tell" and not topic):
        yield move_text(Command("talk", (name,), topic))
    else:
        yield Said("talked", line or stock_line(world, name, manner))
    stage = name, len(world.one(Deeds).done)
    context.memory.remarks[stage] += 0 if line else 1
    is_due = not line and context.memory.remarks[stage] % _SUGGESTS_EVERY == 2
    if is_due and not (verb == "talk" and topic):  # an unknown topic has had its suggestions
        yield Said("topics", suggestions(world, name))


def suggest_topics(context: Context) -> Said:
    people = _people(context.world)
    if not people:
        return said("no_answer:nobody")
    return Said("topics", "\n".join(suggestions(context.world, each.name) for each in people))


def _topic(context: Context, person: Noun, words: Words) -> str:
    """The words as a topic, with what their pronouns stand for."""
    kept = [word for word in words if word not in (COMMA, "about", "for", "regarding", "re")]
    if kept[-1:] == ["you"] and kept[0] in ("who", "what", "how") and len(kept) == 3:
        return person.name
    if kept in (["herself"], ["himself"], ["yourself"], ["self"], ["you"]):
        return person.name
    if kept in (["it"], ["them"], ["him"], ["her"], ["this"], ["that"]):
        sight = in_sight(context.world)
        kept = [*context.memory.pronouns.meaning(kept[0], sight, lambda _: False)[:1]] or kept
    while len(kept) > 1 and len(" ".join(kept)) > _LONGEST_TOPIC:
        del kept[0]  # a question's subject comes late
    return " ".join(kept)[:_LONGEST_TOPIC].strip()


def _has_news(world: World, name: str) -> bool:
    """Whether any word to this person is a step of the story."""
    deeds = (deed for deed in deeds_at_hand(world) if (deed.verb, deed.target) == ("talk", name))
    return any(not deed.after or is_done(world, deed.after) for deed in deeds)


def _handing_over(world: World, person: Noun, words: Words) -> list[str]:
    """The moves that give a person the thing named in an order such as `cat, eat the fish`."""
    for noun in in_sight(world):
        if noun.entity is not None and noun.name in words[1:]:
            return solving_moves(world, Parsed("give", (noun,), "to", person))
    return []


def listener(context: Context, words: Words) -> Noun | None:
    """Who these words name or, with none, the person that the player must mean."""
    if words and words not in (("there",), ("everyone",), ("world",), ("you",)):
        return next(iter(context.sentence("talk", words).parse().nouns), None)
    people = _people(context.world)
    people = [each for each in people if is_human(each.name)] or people
    return people[-1] if people else None


def _named(context: Context, words: Words) -> Noun | None:
    try:
        return listener(context, words) if words else None
    except Refused:
        return None


def _people(world: World) -> list[Noun]:
    return [noun for noun in in_sight(world) if noun.entity and story().things[noun.name].talk]
