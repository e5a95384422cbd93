"""Questions for the solver. On a crowded board they go to another process, so frames go on."""

from collections import deque
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from components.faults import MachineFault
from components.mines import Sight
from components.words import tr
from game.processes.side_job import JobFailed, SideJob
from game.ui.widgets.frames import Frames
from systems.mines.solver import is_crowded

Answer = TypeVar("Answer")
Question = tuple[Hashable, ...]
_POLL = 0.05  # seconds
_answered: deque[tuple[Question, Any]] = deque(maxlen=3)  # shared, so that a picture has them too


class Thinker:
    """Runs the solver's slow questions in other processes, one job for each kind."""

    def __init__(self, frames: Frames) -> None:
        self._frames = frames
        self._jobs: dict[Hashable, tuple[Question, SideJob[Any]]] = {}
        self._failed: Question | None = None

    def ask(self, solver: Callable[..., Answer], sight: Sight, *more: Hashable) -> Answer | None:
        """The solver's answer about this position, or None while it is still being worked out."""
        question = solver, sight, *more
        for asked, known in _answered:
            if asked == question:
                return known  # type: ignore[no-any-return]
        if question == self._failed:
            return None
        if not is_crowded(sight):
            return remember(solver, sight, *more)
        if solver not in self._jobs or self._jobs[solver][0] != question:
            self.forget(solver)
            self._failed = question  # if it cannot start, that is reported once
            self._jobs[solver], self._failed = (question, SideJob(solver, sight, *more)), None
        if not self._jobs[solver][1].has_ended():
            self._frames.wake(_POLL)
            return None
        try:
            answer: Answer = self._jobs.pop(solver)[1].answer()
        except JobFailed:
            self._failed = question
            raise MachineFault(
                tr("The solver's process stopped before it had an answer.")
            ) from None
        _answered.append((question, answer))
        return answer

    def forget(self, solver: Hashable) -> None:
        if solver in self._jobs:
            self._jobs.pop(solver)[1].stop()


def remember(solver: Callable[..., Answer], *arguments: Hashable) -> Answer:
    """Call the solver now, and keep its answer for `Thinker.ask`."""
    answer = solver(*arguments)
    _answered.append(((solver, *arguments), answer))
    return answer
