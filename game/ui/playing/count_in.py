"""The ribbon and the big numbers that come before the clock of a game runs."""

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, SCORE
from game.ui.drawing.geometry import Rect


def draw_ribbon(canvas: Canvas, text: str, cx: float, cy: float, size: float = 22) -> None:
    style = FIGURE.sized(size)
    rect = Rect.around(cx, cy, canvas.measure(text, style) + 2 * size, size + 16)
    canvas.box(rect, "#3A1438", rect.h / 2, "gold", border_width=2.5, lip=3, lip_colour="ink")
    canvas.text(text, cx, cy, style, "gold", "centre")


def draw_count(canvas: Canvas, count: int, cx: float, cy: float, size: float = 84) -> None:
    if count:
        disc = Rect.around(cx, cy, size)
        canvas.box(disc, "#3A1438", size / 2, "gold", border_width=3.5, lip=4, lip_colour="ink")
        canvas.text(str(count), cx, cy, SCORE.sized(round(size * 0.62)), "gold", "centre")
