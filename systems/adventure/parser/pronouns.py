"""What `it`, `them`, `him` and `her` stand for. Each agrees in number or gender."""

from collections.abc import Callable, Sequence

from levels.adventure.data_files import names_in
from levels.adventure.phrasebook import small_words
from systems.adventure.language.messages import is_human
from systems.adventure.world.nouns import Noun

_SAME_AS = {"this": "it", "that": "it", "these": "them", "those": "them", "em": "them"}
PRONOUNS = frozenset(("it", "them", "him", "her", *_SAME_AS))


class Pronouns:
    def __init__(self) -> None:
        self._latest: tuple[str, ...] = ()
        self._names: dict[str, tuple[str, ...]] = {}
        self._found: tuple[str, ...] = ()
        self.missing: Noun | None = None  # just asked for, and not to be had

    def note(self, nouns: Sequence[Noun]) -> None:
        if not nouns:
            return
        self.missing = nouns[0] if len(nouns) == 1 and nouns[0].is_missing else None
        if self.missing:
            return
        self._latest = tuple(noun.name for noun in nouns)
        if len(nouns) > 1:
            self._names["them"] = self._latest
            return
        noun = nouns[0]
        self.note_gender(noun)
        spellings = {noun.name, noun.alias or noun.name}  # the sardines are also a tin
        if any(map(_is_plural, spellings)):
            self._names["them"] = self._latest
        if not (all(map(_is_plural, spellings)) or is_human(noun.name) or noun.name == "me"):
            self._names["it"] = self._latest

    def note_found(self, nouns: Sequence[Noun]) -> None:
        self.note(nouns)
        self._found = tuple(noun.name for noun in nouns)

    def found(self, word: str) -> tuple[str, ...]:
        """What last came to light, if this word agrees with it."""
        is_many = len(self._found) > 1 or any(map(_is_plural, self._found))
        return self._found if _SAME_AS.get(word, word) == ("them" if is_many else "it") else ()

    def note_gender(self, noun: Noun) -> None:
        for word in ("him", "her"):
            if noun.name in _called(word):
                self._names[word] = (noun.name,)

    def meaning(
        self, word: str, sight: Sequence[Noun], is_wanted: Callable[[str], bool]
    ) -> tuple[str, ...]:
        """The names that a pronoun stands for now, preferring those that a puzzle wants."""
        word = _SAME_AS.get(word, word)
        names = self._names.get(word, ())
        if word in ("him", "her"):
            present = [n.name for n in sight if n.entity is not None and n.name in _called(word)]
            if names and any(noun.name == names[0] for noun in sight):
                return names
            return tuple(sorted(present, key=is_human)[-1:]) or names
        # With nothing singular to hand, or a puzzle at stake, `it` may be the tin of sardines.
        if word == "it" and len(self._latest) == 1 and not is_human(self._latest[0]):
            is_here = any(noun.name in names for noun in sight)
            if not is_here or is_wanted(self._latest[0]):
                return self._latest
        return names


def _called(word: str) -> tuple[str, ...]:
    return names_in(small_words().genders[word])


def _is_plural(name: str) -> bool:
    return name.endswith("s") and not name.endswith("ss")
