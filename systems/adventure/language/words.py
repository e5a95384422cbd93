"""Typed text as plain words, and the nearest word to one that is not known."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

Words = tuple[str, ...]

STOP, COMMA = ".", ","
_NOISE = frozenset(("the", "a", "an", "my", "your", "some", "of", "please", "one"))
_STOPS = frozenset(".;!?\n\r\u3002\u0964\u061f\u061b")
_TITLE_DOT = re.compile(r"\b(mrs?)\.")
_INSIDE_NUMBER = re.compile(r"(?<=[0-9])[.:](?=[0-9])")
_POSSESSIVE = re.compile(r"(?<=\w)['\u2019]s\b")


def words_of(text: str) -> Words:
    """Split text into lower-case words without articles, keeping only `STOP` and `COMMA`."""
    text = unicodedata.normalize("NFKC", text).lower()
    text = _POSSESSIVE.sub("", _INSIDE_NUMBER.sub("", _TITLE_DOT.sub(r"\1 ", text)))
    return tuple(word for word in "".join(map(_plain, text)).split() if word not in _NOISE)


@lru_cache(maxsize=2048)
def stems_of(text: str) -> Words:
    """The stem of each word in the text. It is cached, for the story's own names and prose."""
    return tuple(map(stem, words_of(text)))


def stem(word: str) -> str:
    """A word without its plural ending."""
    word = word[:-1] if len(word) > 3 and word.endswith("s") else word
    if len(word) > 3 and word.endswith(("che", "she", "xe", "ie")):
        return f"{word[:-2]}y" if word.endswith("ie") else word[:-1]
    return word


def near_miss(word: str, *vocabularies: Iterable[str]) -> str | None:
    """The closest word within a slip or two. On a tie, an earlier vocabulary wins."""
    allowed = 0 if len(word) < 3 else 1 if len(word) < 6 else 2
    best = None
    for vocabulary in vocabularies:
        for known in vocabulary:
            if len(known) < 3 or abs(len(known) - len(word)) > allowed:
                continue
            if len(set(word) ^ set(known)) <= 2 * allowed and (
                (slips := _slips(word, known)) <= allowed
            ):
                best, allowed = known, slips - 1
    return best


@lru_cache(maxsize=512)
def _plain(character: str) -> str:
    if character in _STOPS:
        return f" {STOP} "
    if character in ",\u3001\u060c":
        return f" {COMMA} "
    category = unicodedata.category(character)
    if category == "Cf":
        return ""
    return " " if category[0] in "PZ" or category == "Cc" or character in "`\u2212" else character


def _slips(typed: str, known: str) -> int:
    """How many typing slips apart two words are: letters added, lost, changed or swapped."""
    rows = [list(range(len(known) + 1))]
    for i, letter in enumerate(typed, start=1):
        row = [i]
        for j, wanted in enumerate(known, start=1):
            row.append(min(row[-1] + 1, rows[-1][j] + 1, rows[-1][j - 1] + (letter != wanted)))
            if i > 1 and j > 1 and letter == known[j - 2] and typed[i - 2] == wanted:
                row[j] = min(row[j], rows[-2][j - 2] + 1)
        rows.append(row)
    return rows[-1][-1]
