"""A canvas that notes the words drawn on it, so that they can be read aloud."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from components.words import shown
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.fonts import BODY, KEY, Style
from game.ui.drawing.geometry import Rect

_TO_THE_MIDDLE = {"left": 0.5, "centre": 0.0, "right": -0.5}


class Written(NamedTuple):
    text: str  # in the player's language, and never cut short
    x: float  # of its middle
    y: float  # of its first line
    size: float
    is_keycap: bool = False


class NotingCanvas(Canvas):
    def __init__(self, pixels: tuple[int, int], scale: float, theme: str) -> None:
        super().__init__(pixels, scale, theme)
        self.written: list[Written] = []
        self._in_layers: dict[Hashable, list[Written]] = {}

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: Style = BODY,
        colour: str = "text",
        align: Align = "left",
        *,
        width: float | None = None,
        alpha: float = 1,
    ) -> float:
        length = super().text(text, x, y, style, colour, align, width=width, alpha=alpha)
        is_keycap = (style, colour, align, width) == (KEY, "ink", "centre", None)
        if text.strip():
            middle = x + length * _TO_THE_MIDDLE[align]
            self.written.append(Written(shown(text), middle, y, style.size, is_keycap))
        return length

    def paragraph(
        self,
        text: str,
        rect: Rect,
        style: Style = BODY,
        colour: str = "text",
        align: Align = "left",
    ) -> float:
        first = len(self.written)
        height = super().paragraph(text, rect, style, colour, align)
        lines = self.written[first:]
        self.written[first:] = [line._replace(text=shown(text)) for line in lines[:1]]
        return height

    def layer(
        self,
        name: Hashable,
        key: Hashable,
        draw: Callable[[], object],
        offset: tuple[float, float] = (0, 0),
    ) -> None:
        first = len(self.written)

        def draw_and_keep() -> None:
            draw()
            self._in_layers[name] = self.written[first:]

        super().layer(name, key, draw_and_keep, offset)
        self.written[first:] = self._in_layers[name]
