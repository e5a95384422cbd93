"""Finding what may be a share code, and telling a mistyped one from ordinary words."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.catalog import GAMES

LONGEST = 60  # symbols after the prefix
_USUAL, _FEWEST = 12, 9  # symbols: in most codes, and in one that has lost a few
_REACH = 600  # characters over which wrapping and quoting may spread a code
_MOST_PREFIXES = 4  # that may begin the groups of one code, by chance
_PREFIXES = "|".join(
    r"[\s>]*+".join({"I": "[I1L]", "L": "[I1L]"}.get(letter, letter) for letter in game.prefix)
    for game in GAMES
)
_PREFIX = re.compile(rf"(?<![A-Z0-9])(?:{_PREFIXES})", re.IGNORECASE | re.ASCII)
_GROUP = re.compile(r"([^A-Za-z0-9]*+)([A-Za-z0-9]+)")
_WORD = re.compile(r"(?!.*[^aeiouy\d]{5})(?=.*[aeiouy])[a-z]+\d*|\d+(?:st|nd|rd|th|s|x\d+)?")
_CUT = re.compile(r"[A-Z0-9]{3}-[0-9A-HJKMNP-TV-Z]{3,5}-[0-9A-HJKMNP-TV-Z]{2,4}")


class Group(NamedTuple):
    gap: str  # what stands before it
    symbols: str
    end: int


class Candidate(NamedTuple):
    """A game's prefix, and the groups of letters and digits that follow it."""

    prefix: str
    groups: list[Group]
    start: int

    def written(self, count: int) -> str:
        return "-".join([self.prefix, *(group.symbols for group in self.groups[:count])])

    def shaped_like_a_code(self, alone: bool) -> int:
        """How many groups look like a code, whatever its checksum says; 0 if they are words.

        `alone` is for text that holds nothing else, where less is enough.
        """
        dashed = next(
            (n for n, group in enumerate(self.groups) if n and "-" not in group.gap),
            len(self.groups),
        )
        joined = self._length(dashed) >= _FEWEST
        count = dashed
        while not joined and count < len(self.groups) and self._length(count) < _USUAL - 1:
            count += 1
        if self._length(count) >= _FEWEST and self._is_code(count, joined, alone):
            return count
        return dashed if "-" in self.groups[0].gap and _CUT.fullmatch(self.written(dashed)) else 0

    def _length(self, count: int) -> int:
        return sum(len(group.symbols) for group in self.groups[:count])

    def _is_code(self, count: int, joined: bool, alone: bool) -> bool:
        words = [group.symbols for group in self.groups[:count]]
        in_fours = sum(len(word) == 4 for word in words[:3]) >= 2
        whole, apart = self.prefix + "".join(words), bool(self.groups[0].gap)
        if not apart:
            words[0] = self.prefix + words[0]
        jumbled = [not _WORD.fullmatch(word.lower()) for word in words]
        if in_fours and apart:
            return joined or alone or whole.isupper() or any(jumbled)
        if in_fours or (alone and apart):
            return any(jumbled)
        if apart:
            return joined and any(jumbled)
        one_case = whole.isupper() or whole.islower()
        # Seedcade writes none of these letters in a code.
        spelled = whole[3:].isalpha() and re.search("[ILOU]", whole[3:].upper())
        return jumbled[0] and not spelled and (alone or (joined and one_case))


def share_candidates(text: str) -> Iterator[Candidate]:
    """A possible share code for each game's prefix in tidied text. They may overlap."""
    ahead = islice(_PREFIX.finditer(text), _MOST_PREFIXES, None)
    for prefix in _PREFIX.finditer(text):
        far = next(ahead, None)
        limit = min(far.start() if far else len(text), prefix.end() + _REACH)
        groups: list[Group] = []
        at, symbols = prefix.end(), 0
        while (group := _GROUP.match(text, at, limit)) and symbols + len(group[2]) <= LONGEST:
            at, symbols = group.end(), symbols + len(group[2])
            groups.append(Group(group[1], group[2], at))
        if groups:
            yield Candidate(re.sub(r"[\s>]", "", prefix[0]), groups, prefix.start())
