"""The four corners that the keys steer, gliding from card to card."""

import math
from typing import TYPE_CHECKING

from game.ui import easing
from game.ui.drawing.canvas import Canvas
from game.ui.views.memory.spread import Spread

if TYPE_CHECKING:
    from game.ui.app import App

_GLIDE_SECONDS = 0.09


class Cursor:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.cell = self._left = (0, 0)
        self._left_at = -math.inf

    def move_to(self, cell: tuple[int, int]) -> None:
        self._left, self.cell, self._left_at = self.cell, cell, self._app.clock()

    def draw(self, canvas: Canvas, spread: Spread) -> None:
        seconds = 0 if self._app.reduced_motion else _GLIDE_SECONDS
        behind = 1 - easing.out_cubic(easing.share(self._app.clock() - self._left_at, seconds))
        old, new = spread.card(*self._left), spread.card(*self.cell)
        canvas.sprite("card-cursor", new.moved((old.x - new.x) * behind, (old.y - new.y) * behind))
        if behind:
            self._app.wake()
