"""What a game ranks its runs by, and the usual ways: by score and by time."""

from collections.abc import Mapping
from typing import Any, Protocol

from components.durations import exact_time_text
from components.play import Status
from components.scene import Scene


class Outcome(Protocol):
    """How a run stands, or how it ended. A row of the scores is one."""

    @property
    def status(self) -> Status: ...
    @property
    def score(self) -> int: ...
    @property
    def ms(self) -> int: ...
    @property
    def moves(self) -> int: ...
    @property
    def options(self) -> Mapping[str, Any]: ...
    @property
    def facts(self) -> Mapping[str, Any]: ...


def by_score(outcome: Outcome) -> tuple[float, str]:
    return outcome.score, f"{outcome.score:,}"


def by_time(outcome: Outcome) -> tuple[float, str]:
    """A win's measure and its text. It is always above 1, which leaves room for losses below."""
    return 1 + 60_000 / (outcome.ms + 1000), exact_time_text(outcome.ms)


def score_so_far(scene: Scene) -> float:
    return scene.score
