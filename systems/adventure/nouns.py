"""What a phrase can mean here: a thing, a detail of the room, or a mere mention in the prose."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from components.faults import Refused, quoted
from levels.adventure.reader import story
from systems.adventure.messages import refusal, wording
from systems.adventure.prose import current, own_text, room_text
from systems.adventure.whereabouts import around, carried, here, name_of
from systems.adventure.words import COMMA, STOP, Words, near_miss, stem, stems_of, words_of
from systems.world import World

_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*['\")]*")
_NEVER_NOUNS = frozenset(
    words_of("and but or to in on at by for with from into about it is are has you all up down")
)


class Noun(NamedTuple):
    name: str
    phrases: tuple[Words, ...]  # as stems, its name first
    entity: int | None = None
    text: str = ""  # of what is no entity
    is_hearsay: bool = False  # mentioned, but not as being in the room


def in_sight(world: World) -> list[Noun]:
    things = ((name_of(world, entity), entity) for entity in carried(world) + around(world))
    return [
        *(Noun(name, _thing_phrases(name), entity) for name, entity in things),
        *_details(name_of(world, here(world))),
    ]


def meanings(world: World, words: Words, suits: Callable[[Noun], bool] | None = None) -> list[Noun]:
    """The best matches, never none. Those that suit the verb come before better ones."""
    nouns, phrase = in_sight(world), tuple(map(stem, words))
    found = _best([noun for noun in nouns if suits and suits(noun)], phrase) or _best(nouns, phrase)
    if found:
        return found
    is_elsewhere = any(phrase == _thing_phrases(name)[0] for name in story().things)
    sentence = "" if is_elsewhere or words[-1] in _NEVER_NOUNS else _mention(world, nouns, phrase)
    if not sentence:
        raise _unseen(nouns, words)
    if len(words) > 1:  # such as "cold radiator", which stands or falls by its last word
        return meanings(world, words[-1:], suits)
    is_hearsay = phrase[0] not in stems_of(room_text(world))
    return [Noun(words[0], (phrase,), text=sentence, is_hearsay=is_hearsay)]


def called(world: World, name: str) -> Noun:
    """What a name in a resolved move stands for."""
    for noun in in_sight(world):
        if noun.name == name:
            return noun
    words = words_of(name)
    if len(words) != 1 or (noun := meanings(world, words)[0]).name != name:
        raise refusal("not_visible", words=quoted(name))
    return noun


def is_known(word: str) -> bool:
    return stem(word) in _vocabulary()


def guess(word: str, *vocabularies: list[str]) -> str:
    """The sentence that suggests a near miss, if there is one."""
    near = near_miss(word, *vocabularies)
    return wording("unknown_verb:guess", word=near) if near else ""


@cache
def thing_words() -> list[str]:
    things = story().things.items()
    words = (word for name, thing in things for word in words_of(f"{name} {thing.called}"))
    return [*dict.fromkeys(words), "peanut-butter"]


def phrases_in(names: str) -> tuple[Words, ...]:
    return tuple(stems_of(name) for name in names.split(",") if name.strip())


def _best(nouns: list[Noun], phrase: Words) -> list[Noun]:
    """A name beats a synonym, which beats some of the words. At each step things beat details."""
    tests: tuple[Callable[[Noun], bool], ...] = (
        lambda noun: phrase == noun.phrases[0],
        lambda noun: phrase in noun.phrases,
        lambda noun: _is_made_of(phrase, noun),
    )
    for test in tests:
        if found := list(filter(test, nouns)):
            return [noun for noun in found if noun.entity is not None] or found[:1]
    return []


def _is_made_of(phrase: Words, noun: Noun) -> bool:
    """`small brass key` and `washing` will do, but `boathouse` is not the `boathouse key`."""
    words = set(phrase)
    if words <= set(noun.phrases[0]):
        return True
    has_head = any(each[-1] in words for each in noun.phrases)
    return has_head and words <= {word for each in noun.phrases for word in each}


def _mention(world: World, nouns: list[Noun], phrase: Words) -> str:
    """The sentence that brings this up, among all that can be read from here."""
    for text in _prose(world, nouns):
        for sentence in _SENTENCE.findall(text):
            stems = stems_of(sentence)
            if any(stems[i : i + len(phrase)] == phrase for i in range(len(stems))):
                return wording("described:mention", sentence=f'"{sentence.strip()}"')
    return ""


def _prose(world: World, nouns: list[Noun]) -> Iterator[str]:
    yield room_text(world)
    yield story().rooms[name_of(world, here(world))].first
    for noun in nouns:
        yield current(world, noun.text) if noun.entity is None else own_text(world, noun.name)


def _unseen(nouns: list[Noun], words: Words) -> Refused:
    for index, word in enumerate(words):
        if not is_known(word):
            if index and word in _NEVER_NOUNS:
                before = quoted(" ".join(words[:index]))
                return refusal("not_visible:extra", words=before, word=quoted(word))
            near = [each for noun in nouns for each in words_of(noun.name)]
            return refusal(
                "not_visible:unknown", word=quoted(word), guess=guess(word, near, thing_words())
            )
    return refusal("not_visible", words=" ".join(words[:6]))


@cache
def _thing_phrases(name: str) -> tuple[Words, ...]:
    return phrases_in(f"{name}, {story().things[name].called}")


@cache
def _details(room: str) -> tuple[Noun, ...]:
    details = (*story().rooms[room].details.items(), *story().details.items())
    return tuple(Noun(names.split(",")[0], phrases_in(names), text=text) for names, text in details)


@cache
def _vocabulary() -> frozenset[str]:
    tale = story()
    details = (names for room in tale.rooms.values() for names in room.details)
    names = " ".join((*thing_words(), *tale.rooms, *tale.details, *details))
    return frozenset(map(stem, words_of(names))) - {STOP, COMMA}
