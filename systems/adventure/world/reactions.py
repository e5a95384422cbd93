"""Looks up the particular answer that a thing or a place has for a verb."""

from collections.abc import Iterator
from functools import cache

from levels.adventure.answer_book import ANYTHING, ANYWHERE, HERE, Answer, subjects
from levels.adventure.phrasebook import bridges
from systems.adventure.language.grammar import split_verb
from systems.adventure.language.messages import filled
from systems.adventure.language.words import Words, stems_of, words_of
from systems.adventure.world.conditions import applies
from systems.adventure.world.descriptions import current
from systems.adventure.world.locations import here, name_of
from systems.adventure.world.nouns import Noun, phrases_in
from systems.world import World

INSTEAD = ">"  # begins an answer that is another command
BRIDGE = "|"  # ends that command, and begins what is said before it is played
_PLACE = Noun(HERE, ((HERE,),))


def reaction(world: World, verb: str, noun: Noun | None = None, other: Noun | None = None) -> str:
    """The particular answer of a thing, or of the room, to a verb. Empty if it has none."""
    noun = noun or _PLACE
    own = sorted(_answers(world, verb, noun), key=lambda answer: not answer.hiding)
    fitting = [answer for answer in own if not answer.partners]
    if other:
        theirs = list(_answers(world, verb, other))
        fitting = [
            *(answer for answer in own if _is_partner(other, answer)),
            *(answer for answer in theirs if _is_partner(noun, answer)),
            *(answer for answer in theirs if ANYTHING in answer.partners),
            *fitting,
        ]
    if not fitting:
        return ""
    text = current(world, fitting[0].text)
    if text.startswith(INSTEAD) and BRIDGE not in text and noun is not _PLACE:
        played, _ = split_verb(words_of(text.removeprefix(INSTEAD))) or ("", ())
        text += BRIDGE + bridges().get((verb, played), "")
    return filled(text, noun.name, other.name if other else "", name=noun.name)


def remark(world: World, verb: str, noun: Noun | None = None) -> str:
    """A reaction that is only words."""
    text = reaction(world, verb, noun)
    return "" if text.startswith(INSTEAD) else text


def _answers(world: World, verb: str, noun: Noun) -> Iterator[Answer]:
    """The particular answers that apply to this verb and noun, the most specific first."""
    room = name_of(world, here(world))
    for name in _names(noun):
        for place in (room, ANYWHERE):
            for answer in answers_by_cue().get((place, name, verb), ()):
                if applies(world, answer, noun.entity):
                    yield answer


def _names(noun: Noun) -> list[Words]:
    return list(dict.fromkeys((stems_of(noun.alias or noun.name), noun.phrases[0])))


def _is_partner(noun: Noun, answer: Answer) -> bool:
    return any(stems_of(partner) in _names(noun) for partner in answer.partners)


@cache
def answers_by_cue() -> dict[tuple[str, Words, str], list[Answer]]:
    """Every particular answer, indexed by room, name and verb."""
    index: dict[tuple[str, Words, str], list[Answer]] = {}
    for subject in subjects():
        for name in phrases_in(subject.names):
            for answer in subject.answers:
                for verb in answer.cues:
                    index.setdefault((subject.room, name, verb), []).append(answer)
    return index
