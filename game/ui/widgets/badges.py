"""Numbered badges, for the moments of a run."""

from collections.abc import Sequence

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY
from game.ui.drawing.geometry import Rect

SIDE = 18


def draw_badge(canvas: Canvas, rect: Rect, number: int, colour: str) -> None:
    canvas.box(rect, colour, rect.h / 2, "ink")
    canvas.text(str(number), rect.cx, rect.cy, KEY, "ink", "centre")


def badges_in_a_row(xs: Sequence[float], y: float, right: float) -> list[Rect]:
    """The rectangles for badges at these rising `xs`, nudged so that none overlap."""
    placed: list[float] = []
    for index, x in enumerate(xs):
        x = max(x, placed[-1] + SIDE) if placed else x
        placed.append(min(x, right - SIDE * (len(xs) - 1 - index)))
    return [Rect.around(x, y, SIDE) for x in placed]
