"""Widgets that only show something."""

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, KEY, LABEL, Style
from game.ui.drawing.geometry import Rect

TOP_BAR = 64


def side_margin(canvas: Canvas) -> int:
    """The room that a bar or a page leaves at each side of the window."""
    return 8 if canvas.narrow else 16 if canvas.compact else 32


def sky(canvas: Canvas) -> None:
    canvas.sprite("night-sky" if canvas.theme == "dark" else "day-sky", canvas.area)


def panel(canvas: Canvas, rect: Rect, fill: str = "panel") -> None:
    canvas.box(rect, fill, 16, "edge", lip=5)


def top_bar(canvas: Canvas) -> Rect:
    bar = canvas.area.top(TOP_BAR)
    canvas.fill(bar, "panel")
    canvas.fill(bar.foot(1), "line")
    return bar


def focus_ring(canvas: Canvas, rect: Rect, radius: float) -> None:
    canvas.box(rect.inset(-7), None, radius + 7, "amber", border_width=3.5)


def keycap_width(canvas: Canvas, caption: str) -> float:
    return max(22, round(canvas.measure(caption, KEY)) + 13)


def keycap(canvas: Canvas, caption: str, x: float, y: float) -> float:
    """Draw a key with this caption, and return its width."""
    rect = Rect(x, y - 12, keycap_width(canvas, caption), 21)
    canvas.box(rect, "#EDE0D0", 6, lip=3, lip_colour="#9A86A8")
    canvas.text(caption, rect.cx, rect.cy, KEY, "ink", "centre")
    return rect.w


def count_badge(canvas: Canvas, count: int, cx: float, cy: float) -> None:
    width = max(19, canvas.measure(str(count), KEY) + 10)
    canvas.box(Rect.around(cx, cy, width, 19), "cream", 10, "ink")
    canvas.text(str(count), cx, cy, KEY, "ink", "centre")


def meter(
    canvas: Canvas, rect: Rect, share: float, fill: str = "#FF9248", shine: str = "gold"
) -> None:
    canvas.box(rect, "night", rect.h / 2, "line")
    inner = rect.inset(2.5)
    if share > 0:
        width = max(inner.h, inner.w * min(1, share))
        canvas.box(inner._replace(w=width), fill, inner.h / 2, shine=shine)


def figure(
    canvas: Canvas, rect: Rect, label: str, value: str, style: Style = FIGURE, colour: str = "text"
) -> None:
    """Draw a small label over a value that shrinks to fit, from the top left of `rect`."""
    canvas.text(label, rect.x, rect.y + 6, LABEL, "muted", width=rect.w)
    fitted = canvas.fitted(value, style, rect.w, least=12)
    canvas.text(value, rect.x, rect.y + 20 + style.size / 2, fitted, colour, width=rect.w + 6)
