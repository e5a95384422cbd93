"""Commands that take a thing somewhere, such as `carry the cat downstairs`."""

from levels.adventure.reader import story
from systems.adventure.actions.travel import places_called
from systems.adventure.language.grammar import PARTICLES, WAYS
from systems.adventure.language.words import Words
from systems.adventure.parser.commands import act
from systems.adventure.parser.context import Context, Instead, Outcome
from systems.adventure.world.locations import is_held
from systems.adventure.world.nouns import Noun, things_called

_ELSEWHERE = frozenset((*WAYS, "home", "outside", "indoors", "outdoors"))
_SAME_AS = {"indoors": "in", "outdoors": "out"}


def carry(context: Context, verb: str, words: Words) -> Outcome:
    """Takes the things, and then goes where the command says, if it says."""
    words = words[:-2] if words[-2:] in (("with", "me"), ("with", "you")) else words
    cut = next((at for at in range(1, len(words)) if _is_a_way(context, verb, words[at:])), 0)
    if not cut:
        return (yield from act(context, "take", words))
    things = words[: cut - 1] if cut > 1 and words[cut - 1] == "back" else words[:cut]
    nouns = context.sentence("take", things).parse().nouns
    if not nouns or not all(map(_is_portable, nouns)):  # `take the ferry south`
        return (yield from act(context, "take", things))
    context.memory.pronouns.note(nouns)
    if not all(is_held(context.world, noun.entity) for noun in nouns):
        yield from act(context, "take", things)
    if all(is_held(context.world, noun.entity) for noun in nouns):
        yield Instead(("go", *(_SAME_AS.get(word, word) for word in words[cut:])))


def _is_a_way(context: Context, verb: str, words: Words) -> bool:
    """Whether these words name somewhere to carry a thing to."""
    first, rest = words[0], words[1:]
    if first in ("to", "into"):
        is_named = places_called(rest) or things_called(rest)
        return bool(is_named) and not any(noun.entity for noun in context.nouns("examine", rest))
    if first in PARTICLES:
        is_flight = first in WAYS and (rest[:1] in (("stairs",), ("steps",), ("ladder",)))
        is_onward = first in WAYS and bool(rest) and _is_a_way(context, verb, rest)
        return is_flight or is_onward or (verb == "carry" and first in WAYS and not rest)
    return first in _ELSEWHERE and (not rest or rest[0] == "to")


def _is_portable(noun: Noun) -> bool:
    return noun.entity is not None and story().things[noun.name].weight is not None
