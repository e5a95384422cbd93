"""What a round of a cup is."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from systems.ranking import Outcome


class Round(NamedTuple):
    game: str
    emoji: str
    goal: str  # in a few words
    options: Mapping[str, int | str]
    # Less is better, except of points. An attempt is two moves.
    measure: Literal["seconds", "moves", "attempts", "points"]
    par: int
    reached: Callable[[Outcome], tuple[int, int]]  # by a run that did not win: so much, of so much
    generator: int = 1
    revision: int = 1
