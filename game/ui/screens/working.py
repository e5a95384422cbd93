"""A progress bar over work that is done between frames, because worlds stay on the main thread."""

import time
from collections.abc import Callable, Generator

from game.ui.drawing.fonts import SMALL
from game.ui.screens.dialog import Dialog
from game.ui.screens.screen import Navigator
from game.ui.widgets.controls import Controls
from game.ui.widgets.panels import meter

WORK_SECONDS = 0.06  # in each frame


class WorkingScreen(Dialog):
    def __init__(
        self,
        app: Navigator,
        title: str,
        work: Generator[float, None, bytes],
        then: Callable[[bytes], object],
    ) -> None:
        super().__init__(app)
        self.title, self.done = title, 0.0
        self._work, self._then = work, then

    def tick(self) -> None:
        if self.app.top is not self:
            return
        self.app.wake()
        until = time.perf_counter() + WORK_SECONDS
        try:
            while time.perf_counter() < until:
                self.done = next(self._work)
        except StopIteration as end:
            self.app.pop()
            self._then(end.value)

    def draw(self, ui: Controls) -> None:
        rect = self.draw_panel(ui, self.title, 480, 56)
        meter(ui.canvas, rect.top(18), self.done)
        note = f"{self.done:.0%}. Closing this stops it."
        ui.canvas.text(note, rect.x, rect.y + 40, SMALL, "muted")
