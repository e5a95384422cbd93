"""What a game keeps of its runs: score columns, achievements, and how a race is measured.

A game may export one `RECORDS` from its `records.py`. No rule reads any of it.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from components.events import Event, Said
from components.scene import Scene
from systems.ranking import Outcome
from systems.world import World

E = TypeVar("E", bound=Event)


class Recorded(Outcome, Protocol):
    """A row of the scores."""

    @property
    def cause(self) -> str: ...


class Column(NamedTuple):
    title: str
    value: Callable[[Recorded], float | str | None]  # None where a run has none
    text: str = "{:,}"  # formats the value
    width: float = 1  # beside the other columns
    less_is_better: bool = False


def fact(name: str) -> Callable[[Recorded], Any]:
    """A column's value: one of the run's final facts, or None if this mode does not have it."""
    return lambda row: row.facts.get(name)


class Played(Struct, frozen=True):
    """A verified run from start to end, as an achievement sees it."""

    outcome: Outcome
    moves: list[str]
    events: list[Event]

    @property
    def won(self) -> bool:
        return self.outcome.status == "won"

    def fact(self, name: str) -> Any:
        """One of the run's final facts, or 0 if this mode does not have it."""
        return self.outcome.facts.get(name) or 0

    def has_options(self, **wanted: object) -> bool:
        return all(self.outcome.options.get(name) == value for name, value in wanted.items())

    def events_of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def times_said(self, id: str) -> int:
        return Counter(said.id for said in self.events_of(Said))[id]


class Achievement(NamedTuple):
    id: str  # stored, so it never changes
    title: str
    text: str
    is_earned: Callable[[Played], object]
    needs_first_sight: bool = False  # knowing the world would make it trivial


class Stage(NamedTuple):
    """How far a run has come in a race, as a share and as text. It gives away nothing hidden."""

    share: float | None  # of the way to a win. None where there is no finish, only a score
    text: str


class Route(Protocol):
    """The way taken over one map. The masks are packed, eight cells to a byte."""

    @property
    def level(self) -> int: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def seen(self) -> bytes: ...
    @property
    def walked(self) -> bytes: ...
    @property
    def start(self) -> tuple[int, int]: ...
    @property
    def end(self) -> tuple[int, int]: ...


def points_so_far(scene: Scene, options: Mapping[str, Any]) -> Stage:
    return Stage(None, f"{scene.score:,}")


class Records(Struct, frozen=True, kw_only=True):
    columns: tuple[Column, ...] = ()  # beside the result, name, time and date
    achievements: tuple[Achievement, ...] = ()
    stage: Callable[[Scene, Mapping[str, Any]], Stage] = points_so_far  # given the options
    routes: Callable[[World], Sequence[Route]] = lambda world: ()  # shown after the end
