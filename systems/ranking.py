"""What a game ranks its runs by, and the usual way: by score."""

from collections.abc import Mapping
from typing import Any, Protocol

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


def score_so_far(scene: Scene) -> float:
    return scene.score
