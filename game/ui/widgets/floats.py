"""Words and numbers that rise and fade, such as "+16"."""

from game.ui.drawing import easing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE
from game.ui.drawing.geometry import Grid, Rect
from game.ui.widgets.frames import Frames

_RISE = 36
_MOST = 12
_OUTLINE = ((-1.5, -1), (1.5, -1), (-1.5, 2), (1.5, 2))


class Floats:
    def __init__(self, app: Frames, seconds: float = 0.9, plate: bool = False) -> None:
        """Begin with no words.

        A `plate` behind them, in place of an outline, suits a busy board.
        """
        self._app, self._seconds, self._plate = app, seconds, plate
        self._rising: list[tuple[str, float, float, str, float]] = []

    def add(self, text: str, column: float = 0, row: float = 0, colour: str = "cream") -> None:
        self._rising = [*self._rising[1 - _MOST :], (text, column, row, colour, self._app.clock())]

    def draw(self, canvas: Canvas, grid: Grid, size: float = 24) -> None:
        now, style = self._app.clock(), FIGURE.sized(size)
        self._rising = [item for item in self._rising if now - item[4] < self._seconds]
        for text, column, row, colour, began in self._rising:
            t, cell = easing.share(now - began, self._seconds), grid.rect(column, row)
            y = cell.cy - (0 if self._app.reduced_motion else _RISE * easing.out_cubic(t))
            alpha = min(1, 3 * (1 - t))
            if self._plate:
                plate = Rect.around(cell.cx, y, canvas.measure(text, style) + 24, size + 14)
                canvas.box(plate, "ink", plate.h / 2, colour, alpha=alpha)
            for dx, dy in () if self._plate else _OUTLINE:
                canvas.text(text, cell.cx + dx, y + dy, style, "ink", "centre", alpha=alpha)
            canvas.text(text, cell.cx, y, style, colour, "centre", alpha=alpha)
            self._app.wake()
