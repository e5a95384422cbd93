"""Turns a typed question into speech to whoever is here, unless the parser can answer it."""

from components.faults import Refused
from systems.adventure.language.grammar import ASIDES, split_verb
from systems.adventure.language.words import Words, words_of
from systems.adventure.parser.context import Context
from systems.adventure.parser.idioms import rephrased
from systems.adventure.parser.movement import knows_where
from systems.adventure.parser.speech import listener

_ASKING = frozenset(words_of("who whose what where when why how which"))
_INVERTED = frozenset(
    words_of("is are was were do does did has have can could will would should isn aren don")
)
_SUBJECTS = frozenset(words_of("you i he she they there anyone anybody"))


def as_speech(context: Context, words: Words) -> Words:
    """These words as `say ... to NAME` if they are a question for a person, or else unchanged."""
    if not _is_question(words):
        return words
    person = listener(context, ())
    if "you" not in words and _is_for_the_parser(context, words, is_alone=not person):
        return words
    return ("say", *words, *(("to", *words_of(person.name)) if person else ()))


def _is_question(words: Words) -> bool:
    if len(words) < 2:
        return words == ("why",)
    is_inverted = words[0] in _INVERTED and (words[1] in _SUBJECTS or not split_verb(words))
    return words[0] in _ASKING or is_inverted


def _is_for_the_parser(context: Context, words: Words, is_alone: bool) -> bool:
    """Whether a question is about the game, or about what the player can see or recall."""
    if not (found := split_verb(words)):
        return False
    verb, rest = rephrased(context.world, *found)
    if verb in (*ASIDES, "inventory", "look", "look towards"):
        return not rest or is_alone or verb == "look towards"
    if verb == "find":
        return is_alone or knows_where(context, rest)
    if verb not in ("examine", "search"):
        return is_alone
    try:
        return bool(context.sentence(verb, rest).parse().nouns)
    except Refused:
        return is_alone
