"""One command's words, after its verb, become a `Command` about things that are in sight."""

from collections.abc import Callable

from components.adventure import Command, Fixed, Lock, Person
from components.faults import Refused
from levels.adventure.reader import story
from systems.adventure.grammar import VERBS
from systems.adventure.messages import listed, refusal, the
from systems.adventure.nouns import Noun, in_sight, meanings
from systems.adventure.whereabouts import is_held, name_of, shown_in
from systems.adventure.words import COMMA, Words, stem, words_of
from systems.world import World

PRONOUNS = frozenset(("it", "them", "this", "that", "him", "her"))
EVERYTHING = frozenset(("all", "everything", "both"))
_FROM_HAND = ("drop", "eat", "put", "give")


class Question(Refused):
    """A refusal that the next line may answer: its words then go between these."""

    def __init__(self, asked: Refused, before: Words, after: Words = ()) -> None:
        super().__init__(asked.reason, asked.id)
        self.before, self.after = before, after


class Sentence:
    """`it` holds the names that the last command was about."""

    def __init__(self, world: World, verb: str, words: Words, it: tuple[str, ...]) -> None:
        self.world, self.verb, self.words, self.it = world, verb, words, it
        self.grammar = VERBS[verb]

    def command(self) -> Command:
        verb, links = self.verb, self.grammar.links
        direct, other = _cut(self.words, links)
        if verb in ("give", "use") and not other:
            direct, other = self._recipient_first(direct)
        if verb == "take" and other:
            return Command(verb, self._taken_from(direct, other))
        names = self._names(direct or self._implied(), self._suits)
        if verb == "talk":
            return Command(verb, names[:1], " ".join(word for word in other if word != COMMA)[:40])
        if self.grammar.needs_other and not other:
            other = self._recipient(names)
        if not other:
            return Command(verb, names)
        return Command(verb, names, self._phrase(other, self._suits_other)[0])

    def _implied(self) -> Words:
        """With nobody else to talk to and nothing else to ride, there is no need to ask."""
        if self.verb in ("talk", "ride"):
            only = list(filter(self._suits, in_sight(self.world)))
            if len(only) == 1:
                return words_of(only[0].name)
        asked = "object_missing:person" if self.verb == "talk" else "object_missing"
        wish = "talk to" if self.verb == "talk" else self.verb
        raise Question(refusal(asked, verb=wish), (self.verb,), self.words)

    def _recipient(self, names: tuple[str, ...]) -> Words:
        people = [n for n in in_sight(self.world) if self._is(n, Person) and n.name not in names]
        if self.verb == "give" and len(people) == 1:
            return words_of(people[0].name)
        link = self.grammar.links[0]
        asked = "object_missing:person" if self.verb == "give" else "object_missing"
        wish = f"{self.verb} {listed([the(name) for name in names])} {link}"
        raise Question(refusal(asked, verb=wish), (self.verb, *self.words, link))

    def _recipient_first(self, words: Words) -> tuple[Words, Words]:
        """Tells `give cat sardines` from `give claim ticket`."""
        people = [noun for noun in in_sight(self.world) if self._is(noun, Person)]
        phrases = {phrase for person in people for phrase in person.phrases} | {("him",), ("her",)}
        stems = tuple(map(stem, words))
        for cut in () if stems in phrases else range(len(words) - 1, 0, -1):
            if stems[:cut] in phrases and words[cut] not in (COMMA, "and"):
                return words[cut:], words[:cut]
        return words, ()

    def _taken_from(self, direct: Words, other: Words) -> tuple[str, ...]:
        holder = meanings(self.world, words_of(self._phrase(other, None)[0]))[0].entity
        names = self._names(direct or self._implied(), self._suits)
        if holder is not None and EVERYTHING.intersection(direct):
            inside = {name_of(self.world, entity) for entity in shown_in(self.world, holder)}
            names = tuple(name for name in names if name in inside)
        if not names:
            raise refusal("nothing_to_take")
        return names

    def _names(self, words: Words, suits: Callable[[Noun], bool]) -> tuple[str, ...]:
        wanted, unwanted = (
            [name for phrase in _list(part) for name in self._phrase(phrase, suits)]
            for part in _cut(words, ("except", "but"))
        )
        if names := tuple(name for name in dict.fromkeys(wanted) if name not in unwanted):
            return names
        raise Question(refusal("object_missing", verb=self.verb), (self.verb,))

    def _phrase(self, words: Words, suits: Callable[[Noun], bool] | None) -> tuple[str, ...]:
        plain = tuple(word for word in words if word not in EVERYTHING and word not in PRONOUNS)
        if not plain:
            return self._all() if EVERYTHING.intersection(words) else self._pronoun(words[0])
        found = meanings(self.world, plain, suits)
        if found[0].is_hearsay and self.verb not in ("examine", "read", "search"):
            raise refusal("not_visible", words=found[0].name)
        several = EVERYTHING.intersection(words) or stem(plain[-1]) != plain[-1]
        if len(found) > 1 and not several:
            asked = refusal(
                "object_missing:which", things=listed([the(n.name) for n in found], "or")
            )
            cut = self.words.index(words[0]) if words[0] in self.words else 0
            raise Question(asked, (self.verb, *self.words[:cut]), self.words[cut:])
        return tuple(noun.name for noun in found)

    def _pronoun(self, word: str) -> tuple[str, ...]:
        people = [noun.name for noun in in_sight(self.world) if self._is(noun, Person)]
        if word in ("him", "her") and people:
            return (next((name for name in self.it if name in people), people[-1]),)
        if not self.it:
            raise Question(refusal("object_missing:it", verb=self.verb), (self.verb,))
        return self.it

    def _all(self) -> tuple[str, ...]:
        things = [noun for noun in in_sight(self.world) if noun.entity is not None]
        if self.verb == "take" or self.verb in _FROM_HAND:
            things = list(filter(self._suits, things))
        if not things:
            raise refusal("nothing_held" if self.verb in _FROM_HAND else "nothing_to_take")
        return tuple(noun.name for noun in things)

    def _suits(self, noun: Noun) -> bool:
        """Whether this is the sort of thing that the verb is for."""
        held = is_held(self.world, noun.entity)
        if self.verb == "take":
            return noun.entity is not None and not held and not self._is(noun, Fixed)
        if self.verb in ("lock", "unlock", "open"):
            return self._is(noun, Lock)
        if self.verb == "talk":
            return self._is(noun, Person) and not held
        if self.verb == "ride":
            return any(ride.vehicle == noun.name for ride in story().rides)
        return held and self.verb in _FROM_HAND

    def _suits_other(self, noun: Noun) -> bool:
        if self.verb == "give":
            return self._is(noun, Person)
        if self.verb == "put":
            return self._is(noun, Fixed)
        nearby = (each.entity for each in in_sight(self.world) if each.entity is not None)
        locks = (self.world.find(entity, Lock) for entity in nearby)
        return any(lock and lock.key == noun.name for lock in locks)

    def _is(self, noun: Noun, kind: type[Fixed | Lock | Person]) -> bool:
        return noun.entity is not None and self.world.has(noun.entity, kind)


def _cut(words: Words, links: Words) -> tuple[Words, Words]:
    """What comes before the first link, and what comes after it."""
    cut = next((i for i, word in enumerate(words) if word in links), len(words))
    return words[:cut], tuple(word for word in words[cut:] if word not in links)


def _list(words: Words) -> list[Words]:
    phrases = " ".join(COMMA if word == "and" else word for word in words).split(COMMA)
    return [tuple(phrase.split()) for phrase in dict.fromkeys(map(str.strip, phrases)) if phrase]
