"""A pair of labelled axes, for points and lines."""

from collections.abc import Sequence
from itertools import pairwise

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import SMALL
from game.ui.drawing.geometry import Rect

Point = tuple[float, float]
Tick = tuple[float, str]
_TICK_TEXT = SMALL.sized(12)


class Axes:
    """A plot's two labelled axes, each running from its first tick to its last."""

    def __init__(self, canvas: Canvas, rect: Rect, xs: Sequence[Tick], ys: Sequence[Tick]) -> None:
        self.canvas, self.xs, self.ys = canvas, xs, ys
        self.gutter = min(rect.w / 3, max(canvas.measure(text, _TICK_TEXT) for _, text in ys) + 1)
        left = rect.x + self.gutter + 18
        self.inner = Rect(left, rect.y + 14, rect.right - 16 - left, rect.h - 40)
        canvas.box(rect, "night", 10)

    def draw(self) -> None:
        canvas, inner = self.canvas, self.inner
        for value, text in self.ys:
            y = self.place((0, value))[1]
            canvas.fill(Rect(inner.x - 4, y, inner.w + 4, 1), "edge")
            canvas.text(text, inner.x - 10, y, _TICK_TEXT, "muted", "right", width=self.gutter)
        canvas.fill(Rect(inner.x, inner.y, 1.5, inner.h), "line")
        canvas.fill(Rect(inner.x, inner.bottom, inner.w, 1.5), "line")
        for index, (value, text) in enumerate(self.xs):
            x, is_last = self.place((value, 0))[0], index == len(self.xs) - 1
            canvas.fill(Rect(x, inner.bottom, 1.5, 5), "line")
            y = inner.bottom + 15
            if len(self.xs) > 1 and (is_last or not index):
                canvas.text(
                    text, x + 4 * is_last, y, _TICK_TEXT, "muted", "right" if is_last else "left"
                )
            else:
                canvas.text(text, x, y, _TICK_TEXT, "muted", "centre")

    def place(self, point: Point) -> Point:
        across, up = _share(point[0], self.xs), _share(point[1], self.ys)
        return self.inner.x + self.inner.w * across, self.inner.bottom - self.inner.h * up

    def line(self, points: Sequence[Point], colour: str, width: float = 2) -> None:
        for start, end in pairwise(map(self.place, points)):
            self.canvas.line(start, end, width, colour)

    def dot(self, point: Point, colour: str, is_hollow: bool = False) -> None:
        fill = "night" if is_hollow else colour
        self.canvas.box(Rect.around(*self.place(point), 9), fill, 4.5, colour, border_width=2)


def _share(value: float, ticks: Sequence[Tick]) -> float:
    low, high = ticks[0][0], ticks[-1][0]
    return (value - low) / (high - low) if high != low else 0.5
