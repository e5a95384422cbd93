"""Finds the nouns in sight that the words after a command's verb name."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from components.adventure import Fixed, Lock, Person
from components.faults import Refused, quoted
from levels.adventure.reader import story
from systems.adventure.actions.deeds import is_wanted_here
from systems.adventure.language.grammar import LINKS, PARTICLES, WITH
from systems.adventure.language.messages import listed, refusal, the
from systems.adventure.language.words import COMMA, Words, stem
from systems.adventure.parser.pronouns import PRONOUNS, Pronouns
from systems.adventure.world.locations import is_held, name_of, shown_in
from systems.adventure.world.nouns import Noun, as_typed, called, in_sight, is_vehicle, meanings
from systems.adventure.world.reactions import reaction
from systems.world import World

EVERYTHING = frozenset(("all", "everything", "both", "every", "each", "everyone", "everybody"))
_FROM_HAND = ("drop", "eat", "put", "give", "show", "throw")
_HANDING = ("give", "show", "feed", "pay", "throw", "use")
_LOOKING = ("examine", "read", "search")
_AIMING = ("turn", "swing", "wave")
_EXCEPT = ("except", "but", "excluding")


class Question(Refused):
    """A refusal that the next line may answer: its words then go between these."""

    def __init__(self, asked: Refused, before: Words, after: Words = ()) -> None:
        super().__init__(asked.reason, asked.id)
        self.before, self.after = before, after


class Parsed(NamedTuple):
    verb: str
    nouns: tuple[Noun, ...] = ()
    link: str = ""
    other: Noun | None = None


class Sentence:
    """One command's words, and the search for the nouns in sight that they mean."""

    def __init__(self, world: World, verb: str, words: Words, pronouns: Pronouns) -> None:
        self.world, self.verb, self.words = world, verb, words
        self.pronouns = pronouns

    def parse(self) -> Parsed:
        direct, link, second = _cut_at_link(self.words)
        if self.verb in _HANDING and not second:
            direct, second = self._recipient_first(direct)
        nouns = self._nouns(direct) if direct else ()
        other = self._other(direct, link, second) if second else None
        if other and self.verb == "take" and EVERYTHING.intersection(direct):
            nouns = tuple(noun for noun in nouns if self._comes_from(noun, other))
            if not nouns:
                raise refusal("nothing_to_take:from", other.name)
        return Parsed(self.verb, nouns, link, other)

    def question(self) -> Question:
        """The question to ask a player who typed a verb with no noun."""
        return Question(
            refusal("object_missing", verb=self.verb), (*self.verb.split(),), self.words
        )

    @cached_property
    def sight(self) -> list[Noun]:
        return in_sight(self.world)

    def _other(self, direct: Words, link: str, words: Words) -> Noun | None:
        is_hoped_for = link in ("for", "as") and self.verb in (*_LOOKING, *_HANDING, "open")
        if is_hoped_for or self.verb == "ride" or words in (("hands",), ("fingers",)):
            return None  # it need not be in sight, and changes nothing
        try:
            return self._phrase(_cut_at_link(words)[0] or words, self._suits_other)[0]
        except Refused as refused:
            if self.verb in _AIMING and link in ("at", "to", "towards", "toward"):
                return None  # what is aimed at may be far away
            if self.verb not in _LOOKING or isinstance(refused, Question):
                raise
            before = quoted(" ".join(direct))
            raise refusal("not_visible:extra", words=before, word=quoted(link)) from None

    def _recipient_first(self, words: Words) -> tuple[Words, Words]:
        """Split words such as `cat sardines` into the receiver and the gift."""
        takers = (
            noun
            for noun in self.sight
            if noun.has(self.world, Fixed) or noun.has(self.world, Person)
        )
        phrases = {phrase for noun in takers for phrase in noun.phrases} | {("him",), ("her",)}
        phrases |= {phrase[-1:] for phrase in phrases}
        stems = tuple(map(stem, words))
        if any(stems in noun.phrases for noun in self.sight):
            return words, ()
        for cut in range(len(words) - 1, 0, -1):
            if stems[:cut] in phrases and words[cut] not in (COMMA, "and"):
                return words[cut:], words[:cut]
        return words, ()

    def _comes_from(self, noun: Noun, source: Noun) -> bool:
        """Whether a thing is in this container, or was found hidden in it."""
        if source.entity is None:
            return source.phrases[0] in (("floor",), ("counter",), ("nightstand",), ("workbench",))
        inside = (name_of(self.world, entity) for entity in shown_in(self.world, source.entity))
        return noun.name in inside or source.name in story().things[noun.name].hides_in

    def _nouns(self, words: Words) -> tuple[Noun, ...]:
        cut = next((i for i, word in enumerate(words) if word in _EXCEPT), len(words))
        wanted = {n.name: n for part in _list(words[:cut]) for n in self._phrase(part, self._suits)}
        for part in _list(words[cut + 1 :]):
            for noun in self._phrase(part, self._suits):
                wanted.pop(noun.name, None)
        if not wanted:
            raise Question(refusal("object_missing", verb=self.verb), (*self.verb.split(),))
        return tuple(wanted.values())

    def _phrase(self, words: Words, suits: Callable[[Noun], bool]) -> tuple[Noun, ...]:
        plain = tuple(w for w in words if w not in EVERYTHING and w not in PRONOUNS and w != "his")
        if not plain:
            return self._all() if EVERYTHING.intersection(words) else self._pronoun(words[0])
        found = meanings(self.world, plain, suits)
        if found[0].is_hearsay and self.verb not in _LOOKING:
            raise refusal("not_visible:passing", words=found[0].name)
        if len(found) == 1:
            return (as_typed(found[0], plain),)
        if EVERYTHING.intersection(words) or stem(plain[-1]) != plain[-1]:
            return tuple(found)
        if len(wanted := [noun for noun in found if self._is_wanted(noun.name)]) == 1:
            return (wanted[0],)
        asked = refusal("object_missing:which", things=listed([the(n.name) for n in found], "or"))
        cut = self.words.index(words[0]) if words[0] in self.words else 0
        raise Question(asked, (*self.verb.split(), *self.words[:cut]), self.words[cut:])

    def _pronoun(self, word: str) -> tuple[Noun, ...]:
        if word == "it" and (missing := self.pronouns.missing) and self._has_answer(missing):
            return (missing,)
        names = self.pronouns.meaning("him" if word == "his" else word, self.sight, self._is_wanted)
        if self.verb == "take" and not self._to_take(names):
            names = self._to_take(self.pronouns.found(word)) or names
        if not names:
            cut = self.words.index(word)
            asked = refusal("object_missing:it", word=quoted(word))
            raise Question(asked, (*self.verb.split(), *self.words[:cut]), self.words[cut + 1 :])
        present = [name for name in names if any(noun.name == name for noun in self.sight)]
        return tuple(called(self.world, name) for name in present or names[:1])

    def _has_answer(self, scenery: Noun) -> bool:
        is_here = any(noun.phrases == scenery.phrases for noun in self.sight)
        return is_here and bool(reaction(self.world, self.verb, scenery))

    def _to_take(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(noun.name for noun in self.sight if noun.name in names and self._suits(noun))

    def _all(self) -> tuple[Noun, ...]:
        things = [noun for noun in self.sight if noun.entity is not None]
        if self.verb == "take" or self.verb in _FROM_HAND:
            things = list(filter(self._suits, things))
        elif self.verb == "search":
            things = [
                n for n in things if n.has(self.world, Fixed) and not n.has(self.world, Person)
            ]
        if not things:
            raise refusal("nothing_held" if self.verb in _FROM_HAND else "nothing_to_take")
        return tuple(things)

    def _is_wanted(self, name: str) -> bool:
        return self.verb not in (*_LOOKING, "take", "drop") and is_wanted_here(self.world, name)

    def _suits(self, noun: Noun) -> bool:
        """Whether this is the sort of thing that the verb is for."""
        held = is_held(self.world, noun.entity)
        if self.verb == "take":
            return noun.entity is not None and not held and not noun.has(self.world, Fixed)
        if self.verb in ("lock", "unlock", "open"):
            return noun.has(self.world, Lock)
        if self.verb == "talk":
            return noun.has(self.world, Person) and not held
        if self.verb in ("ride", "enter"):
            return is_vehicle(noun.name)
        return held and self.verb in _FROM_HAND

    def _suits_other(self, noun: Noun) -> bool:
        if self.verb in ("give", "show"):
            return noun.has(self.world, Person)
        return self.verb == "put" and noun.has(self.world, Fixed)


def _cut_at_link(words: Words) -> tuple[Words, str, Words]:
    """The first noun phrase, the word that brings in a second, and the rest, less particles."""
    small = LINKS | PARTICLES
    words = tuple(
        re.sub(r"\b(in front(?! door)|next to|on top)\b", "near", " ".join(words)).split()
    )
    start = next((i for i, word in enumerate(words) if word not in small), len(words))
    if words[start - 1 : start] in (("with",), ("using",)):  # `unlock with key`
        return (), "with", words[start:]
    end = next((i for i in range(start, len(words)) if words[i] in small), len(words))
    second = next((i for i in range(end, len(words)) if words[i] not in small), len(words))
    tools = (i + 1 for i in range(second, len(words) - 1) if words[i] in WITH)
    second = next(tools, second)  # `get coin out of fountain with magnet`
    rest = tuple(word for word in words[second:] if word not in PARTICLES - LINKS)
    return words[start:end], words[second - 1] if second > end else "", rest


def _list(words: Words) -> list[Words]:
    phrases = " ".join(COMMA if word == "and" else word for word in words).split(COMMA)
    return [tuple(phrase.split()) for phrase in dict.fromkeys(map(str.strip, phrases)) if phrase]
