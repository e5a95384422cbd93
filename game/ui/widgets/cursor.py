"""A cursor that glides from cell to cell."""

import math

from game.ui.drawing import easing
from game.ui.widgets.frames import Frames

_GLIDE_SECONDS = 0.09


class GlidingCursor:
    def __init__(self, frames: Frames, cell: tuple[int, int] = (0, 0)) -> None:
        self._frames = frames
        self.cell = self._left = cell
        self._left_at = -math.inf

    def move_to(self, cell: tuple[int, int]) -> None:
        if cell != self.cell:
            self._left, self.cell, self._left_at = self.cell, cell, self._frames.clock()

    def glide(self) -> tuple[tuple[int, int], float]:
        """The cell that the cursor left, and the share of the glide that remains."""
        seconds = 0 if self._frames.reduced_motion else _GLIDE_SECONDS
        behind = 1 - easing.out_cubic(easing.share(self._frames.clock() - self._left_at, seconds))
        if behind:
            self._frames.wake()
        return self._left, behind

    def place(self) -> tuple[float, float]:
        """Where it is drawn now, in cells."""
        ((x0, y0), behind), (x, y) = self.glide(), self.cell
        return x + (x0 - x) * behind, y + (y0 - y) * behind
