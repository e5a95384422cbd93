"""`oops WORD` mends the command that was last refused."""

from difflib import SequenceMatcher

from systems.adventure.language.grammar import FIRST_WORDS, LINKS, PARTICLES, split_verb
from systems.adventure.language.messages import refusal
from systems.adventure.language.words import COMMA, Words
from systems.adventure.parser.pronouns import PRONOUNS
from systems.adventure.parser.sentences import EVERYTHING
from systems.adventure.world.nouns import is_known

_SMALL = LINKS | PARTICLES | PRONOUNS | EVERYTHING | {"and", "but", "except", COMMA}


def corrected(unplayed: list[Words], right: Words) -> list[Words]:
    """The refused command with its wrong word replaced, and the rest of its chain."""
    right = tuple(word for word in right if word != COMMA)
    right = right[2:] if right[:2] in (("i", "mean"), ("i", "meant")) else right
    if not unplayed or not right:
        raise refusal("nothing_to_mend:word" if unplayed else "nothing_to_mend")
    words = unplayed[0]
    at = _wrong_word(words, " ".join(right))
    return [(*words[:at], *right, *words[at + 1 :]), *unplayed[1:]]


def _wrong_word(words: Words, right: str) -> int:
    """The index of the word that `oops` most likely means to replace with `right`."""
    if not split_verb(words):
        return 0

    def suspicion(at: int) -> tuple[bool, float, int]:
        word = words[at]
        is_strange = not (is_known(word) or word in FIRST_WORDS or word in _SMALL)
        likeness = SequenceMatcher(None, word[:40], right[:40]).ratio()
        return is_strange, likeness if likeness > 0.5 else 0, at

    return max(range(len(words)), key=suspicion)
