"""Cleaning and checking players' names, which may come from strangers."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from components.faults import BadInput
from components.words import tr

LONGEST_NAME = 24
_JOINERS = "\u200c\u200d"  # Persian and some emoji are spelt with these
_UNSEEN = dict.fromkeys(map(ord, f"{_JOINERS}\ufe0e\ufe0f"))


def plain_name(text: str) -> str:
    """A name made safe to show: one short line, with no control or direction characters."""
    kept = (
        c
        for c in " ".join(text[: 8 * LONGEST_NAME].split())
        if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")  # English
    )
    return "".join(kept)[:LONGEST_NAME].strip(f" {_JOINERS}")


def check_name(text: str) -> str:
    if len(text) > LONGEST_NAME:
        most, length = LONGEST_NAME, len(text)
        raise BadInput(
            tr("A name has at most {most} characters, not {length}.", most=most, length=length)
        )
    return text


@lru_cache(1024)
def name_key(name: str) -> str:
    """What tells one player from another: the name whatever its case, Unicode form or joiners."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return folded.translate(_UNSEEN)


class OwnNames(NamedTuple):
    """The player's name, and the last day on which they had each earlier one, by its key."""

    current: str
    former: Mapping[str, str] = {}

    def holds(self, name: str, day: str) -> bool:
        """Whether a run of this day, under this name, is the player's."""
        key = name_key(name)
        return bool(key) and (key == name_key(self.current) or day <= self.former.get(key, ""))
