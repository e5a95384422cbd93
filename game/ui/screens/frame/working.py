"""A progress bar over work that is done between frames, because worlds stay on the main thread."""

import time
from collections.abc import Callable, Generator
from typing import Generic, TypeVar

from components.words import tr
from game.ui.drawing.fonts import SMALL
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Controls
from game.ui.widgets.panels import meter

_WORK_SECONDS = 0.06  # in each frame
Result = TypeVar("Result")


class Job(Generic[Result]):
    """A generator that is run a slice at a time. It may yield the share that is done."""

    def __init__(self, steps: Generator[float | None, None, Result]) -> None:
        self._steps, self.share, self.is_done = steps, 0.0, False
        self.result: Result | None = None

    def work(self) -> None:
        until = time.perf_counter() + _WORK_SECONDS
        try:
            while not self.is_done and time.perf_counter() < until:
                self.share = next(self._steps) or 0
        except StopIteration as end:
            self.result, self.is_done = end.value, True

    def finish(self) -> Result | None:
        while not self.is_done:
            self.work()
        return self.result

    def stop(self) -> None:
        self._steps.close()


class WorkingScreen(Dialog):
    def __init__(
        self,
        app: Navigator,
        title: str,
        work: Generator[float, None, bytes],
        then: Callable[[bytes], object],
    ) -> None:
        super().__init__(app)
        self.title, self._job, self._then = title, Job(work), then

    def tick(self) -> None:
        if self.app.top is not self:
            return
        self.app.wake()
        self._job.work()
        if self._job.result is not None:
            self.app.pop()
            self._then(self._job.result)

    def draw(self, ui: Controls) -> None:
        rect = self.draw_panel(ui, self.title, 480, 56)
        meter(ui.canvas, rect.top(18), self._job.share)
        note = tr("{done:.0%}. Closing this stops it.", done=self._job.share)
        ui.canvas.text(note, rect.x, rect.y + 40, SMALL, "muted")
