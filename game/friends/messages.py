"""Standings as a message for the group chat."""

from collections.abc import Iterable
from typing import NamedTuple

from components.words import joined, shown, tr

_MEDALS = {1: "\U0001f947", 2: "\U0001f948", 3: "\U0001f949"}


class Placing(NamedTuple):
    """A player's line in any standings."""

    place: int | None  # None for practice
    name: str
    points: int
    remark: str = ""
    is_own: bool = False


def standings_message(title: str, placings: Iterable[Placing]) -> str:
    """A heading and a line for each player. It holds no code, so pasting it back adds nothing."""
    lines = [tr("Standings: {title}", title=title)]
    for place, name, points, remark, _ in placings:
        mark = _MEDALS.get(place or 0, f"{place}." if place else "\u2013")
        line = tr("{mark} {name}: {points}", mark=mark, name=name, points=points)
        lines.append(joined([line, remark], " \u00b7 "))
    return "\n".join(map(shown, lines))
