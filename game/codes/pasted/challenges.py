"""Finding what is shaped like a challenge: `PREFIX-RUN1-`, base 64 and `=`."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from game.catalog import GAMES

_WRAP = r"[\s>]*+"  # what wrapping and quoting may put between any two characters
_GAP = r"[^A-Za-z0-9+/=]*+"
_RUN = _WRAP.join("RUN")
_KNOWN = "|".join(_WRAP.join(game.prefix) for game in GAMES)
_DASH = rf"[^A-Za-z0-9-]*+-{_GAP}"
# A head that has lost its dashes, or its capitals, counts only with the prefix of a known game.
_HEAD = re.compile(
    rf"([A-Z](?:{_WRAP}[A-Z0-9]){{2}}|(?i:{_KNOWN})){_DASH}(?i:{_RUN}){_WRAP}([0-9]{{1,4}}){_DASH}"
    rf"|({_KNOWN}){_GAP}{_RUN}{_WRAP}([0-9]){_GAP}"
    r"|-RUN[0-9]-(?=[A-Za-z0-9+/]{20})",  # its prefix was missed in copying
    re.ASCII,
)
_UNBROKEN = re.compile(r"[A-Za-z0-9+/]*")
_NOT_BASE_64 = re.compile(r"[^A-Za-z0-9+/]+")


class Candidate(NamedTuple):
    code: str  # as it was written, if it is whole. With no `=` if none follows
    start: int
    end: int
    sure_end: int  # of its first line. A cut code may have taken in the words after it


def _written(head: re.Match[str]) -> str:
    """A challenge's prefix in its standard form. A broken one is left, to be refused later."""
    if not head.lastindex or (head[3] and re.search("[0-9A-Z]RUN.*-|-RUN1$", head[0])):
        return head[0]
    return f"{_NOT_BASE_64.sub('', head[1] or head[3]).upper()}-RUN{head[2] or head[4]}-"


def challenge_candidates(text: str) -> Iterator[Candidate]:
    """Each stretch of tidied text that looks like a challenge code, in order."""
    for head, following in pairwise(chain(_HEAD.finditer(text), [None])):
        assert head
        limit = following.start() if following else len(text)
        symbols, equals, _ = text[head.end() : limit].partition("=")
        code = _written(head) + _NOT_BASE_64.sub("", symbols) + equals
        first_line = _UNBROKEN.match(symbols)
        assert first_line
        end = head.end() + len(symbols + equals)
        yield Candidate(code, head.start(), end, head.end() + first_line.end())
