"""What a phrase can mean here: a thing, a detail of the room, or a mere mention in the prose."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from components.faults import Refused, quoted
from components.play import Component
from levels.adventure.answer_book import ANYWHERE, Answer, subjects
from levels.adventure.data_files import names_in
from levels.adventure.phrasebook import small_words
from levels.adventure.reader import story
from systems.adventure.language.messages import refusal, wording
from systems.adventure.language.story_words import is_in_story, told_in
from systems.adventure.language.words import COMMA, STOP, Words, near_miss, stem, stems_of, words_of
from systems.adventure.world.conditions import applies
from systems.adventure.world.descriptions import current, own_text, room_text
from systems.adventure.world.locations import around, carried, here, name_of
from systems.world import World

_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*['\")]*")
_AUNT_AT_SEA = "aunt"
_NEVER_NOUNS = frozenset(
    words_of("and but or to in on at by for with from into about it is are has you all up down")
)
_NEVER_IN_NAMES = _NEVER_NOUNS | frozenset(
    words_of(
        "i me he she we they him them not no am was were be been do does did have had can could "
        "will would should who what where when why how which if so there here s t"
    )
)


class Noun(NamedTuple):
    name: str
    phrases: tuple[Words, ...]  # as stems, its name first
    entity: int | None = None
    text: str = ""  # of what is no entity
    is_hearsay: bool = False  # mentioned, but not as being in the room
    alias: str = ""  # the words that the player used for it
    is_missing: bool = False  # its answers only say why there is none to be had

    def has(self, world: World, kind: type[Component]) -> bool:
        """Whether it is an entity with this component. Scenery has none."""
        return self.entity is not None and world.has(self.entity, kind)


def in_sight(world: World) -> list[Noun]:
    things = {name_of(world, entity): entity for entity in carried(world) + around(world)}
    nouns = {name: Noun(name, _thing_phrases(name), entity) for name, entity in things.items()}
    for noun, looks in _details(name_of(world, here(world))):
        if not looks or any(applies(world, look) for look in looks):
            nouns.setdefault(noun.name, noun)
    return list(nouns.values())


def meanings(world: World, words: Words, suits: Callable[[Noun], bool] | None = None) -> list[Noun]:
    """The nouns in sight that these words best match, preferring those that `suits` the verb."""
    nouns, phrase = in_sight(world), tuple(map(stem, words))
    exact = [noun for noun in nouns if noun.entity is not None and phrase in noun.phrases]
    found = _best([n for n in exact or nouns if suits and suits(n)], phrase) or _best(nouns, phrase)
    if found:
        return found
    if len(words) > 1 and _only_describes(world, nouns, words[0]):
        return meanings(world, words[1:], suits)
    if not (sentence := _mention(world, nouns, words)):
        raise _unseen(world, nouns, words)
    if len(words) > 1:  # such as "cold radiator", which stands or falls by its last word
        return meanings(world, words[-1:], suits)
    is_hearsay = phrase[0] not in stems_of(room_text(world))
    return [Noun(words[0], (phrase,), text=sentence, is_hearsay=is_hearsay)]


def as_typed(noun: Noun, words: Words) -> Noun:
    """The noun under the name that the player typed, for scenery that goes by several."""
    alias, is_a_name = " ".join(words), tuple(map(stem, words)) in noun.phrases[1:]
    renames = noun.entity is None and is_a_name and noun.name != "me"
    return noun._replace(name=alias if renames else noun.name, alias=alias)


def called(world: World, name: str) -> Noun:
    """The noun in sight that a name in a resolved move stands for."""
    nouns, words = in_sight(world), words_of(name)
    phrase = tuple(map(stem, words))
    for noun in nouns:
        if noun.name == name:
            return noun
    for noun in nouns:
        if noun.entity is None and phrase in noun.phrases:
            return noun._replace(name=name)
    if len(words) == 1 and (sentence := _mention(world, nouns, words)):
        return Noun(name, (phrase,), text=sentence)
    raise refusal("not_visible:gone", name)


def things_called(words: Words) -> list[str]:
    """The things that go by this name, wherever they are. One whose own name it is comes first."""
    return _things_by_phrase().get(tuple(map(stem, words)), [])


def is_vehicle(name: str) -> bool:
    return any(ride.vehicle == name for ride in story().rides)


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
    """The nouns that match a phrase best: by name, then by synonym, then by some of its words."""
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
    """Whether a phrase is made of enough of a noun's words to mean it."""
    words = set(phrase)
    if words <= set(noun.phrases[0]):
        return True
    has_head = any(each[-1] in words for each in noun.phrases)
    return has_head and words <= {word for each in noun.phrases for word in each}


def _only_describes(world: World, nouns: list[Noun], word: str) -> bool:
    """Whether a word is only an adjective, which may be passed over."""
    if word in _adjectives():
        return True
    return not is_known(word) and bool(_mention(world, nouns, (word,)))


def _mention(world: World, nouns: list[Noun], words: Words) -> str:
    """The sentence that brings this up, among all that can be read from here."""
    phrase = tuple(map(stem, words))
    if words[-1] in _NEVER_NOUNS or any(phrase == stems_of(name) for name in story().things):
        return ""
    for text in _prose(world, nouns):
        for sentence in _SENTENCE.findall(text) if phrase[0] in stems_of(text) else ():
            stems = stems_of(sentence)
            if any(stems[i : i + len(phrase)] == phrase for i in range(len(stems))):
                return wording("described:mention", sentence=f'"{sentence.strip()}"')
    return ""


def _prose(world: World, nouns: list[Noun]) -> Iterator[str]:
    yield room_text(world)
    yield story().rooms[name_of(world, here(world))].first
    for noun in nouns:
        if noun.entity is None and noun.name == _AUNT_AT_SEA:
            continue  # she can be thought about anywhere, but what that mentions is not here
        yield current(world, noun.text) if noun.entity is None else own_text(world, noun.name)


def _unseen(world: World, nouns: list[Noun], words: Words) -> Refused:
    is_a_thing = any(things_called(each) for each in (words, words[-1:]))
    is_a_name = len(words) < 5 and _NEVER_IN_NAMES.isdisjoint(words)  # so it can be said back
    if not is_a_thing and stem(words[-1]) in told_in(name_of(world, here(world))):
        key = "not_visible:passing" if is_a_name else "not_visible:passing_words"
        return refusal(key, words=" ".join(words))
    for index, word in enumerate(words):
        if not (is_known(word) or word in _adjectives() or is_in_story(word)):
            if index and word in _NEVER_NOUNS:
                before = quoted(" ".join(words[:index]))
                return refusal("not_visible:extra", words=before, word=quoted(word))
            near = [each for noun in nouns for each in words_of(noun.name)]
            return refusal(
                "not_visible:unknown", word=quoted(word), guess=guess(word, near, thing_words())
            )
    return refusal("not_visible" if is_a_name else "not_visible:unclear", words=" ".join(words))


@cache
def _thing_phrases(name: str) -> tuple[Words, ...]:
    return phrases_in(f"{name}, {story().things[name].called}")


@cache
def _things_by_phrase() -> dict[Words, list[str]]:
    found = {stems_of(name): [name] for name in story().things}
    for name in story().things:
        for phrase in _thing_phrases(name)[1:]:
            found.setdefault(phrase, []).append(name)
    return found


@cache
def _details(room: str) -> tuple[tuple[Noun, tuple[Answer, ...]], ...]:
    """The scenery here. Some is there only while one of its `examine` answers applies."""
    found = []
    for place, details in ((room, story().rooms[room].details), (ANYWHERE, story().details)):
        plain: tuple[Answer, ...] = ()
        found += [(names, text, plain) for names, text in details.items()]
        for subject in subjects():
            looks = tuple(answer for answer in subject.answers if "examine" in answer.cues)
            if looks and subject.room == place and not _is_part(subject.names, details):
                found.append((subject.names, looks[0].text, looks))
    missing = names_in(small_words().missing.get(room, ""))
    return tuple(
        (Noun(name, phrases_in(names), text=text, is_missing=name in missing), looks)
        for names, text, looks in found
        for name in names.split(",")[:1]
    )


def _is_part(names: str, details: Iterable[str]) -> bool:
    """Whether some one detail already goes by all of these names."""
    return any(set(phrases_in(names)) <= set(phrases_in(detail)) for detail in details)


@cache
def _vocabulary() -> frozenset[str]:
    tale = story()
    scenery = (
        word for room in tale.rooms for n, _ in _details(room) for p in n.phrases for word in p
    )
    return frozenset((*scenery, *stems_of(" ".join((*thing_words(), *tale.rooms))))) - {STOP, COMMA}


@cache
def _adjectives() -> frozenset[str]:
    return frozenset(names_in(small_words().adjectives))
