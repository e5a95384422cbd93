"""Short notices over any screen."""

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BODY
from game.ui.drawing.geometry import Rect

SECONDS = 2.0
_READING_SPEED = 18  # characters a second


class Toast:
    def __init__(self) -> None:
        self.text, self.colour, self.until = "", "moon", 0.0

    def show(self, text: str, colour: str, now: float) -> None:
        self.text, self.colour = text, colour
        self.until = now + max(SECONDS, len(text) / _READING_SPEED)

    def draw(self, canvas: Canvas) -> None:
        widest = min(680, canvas.area.w - 96)
        width = max(canvas.measure(line, BODY) for line in canvas.wrap(self.text, BODY, widest))
        height = canvas.paragraph_height(self.text, BODY, widest) + 24
        rect = Rect(canvas.area.cx - width / 2 - 20, 76, width + 40, height)
        canvas.box(rect, "panel", 14, self.colour, border_width=2, lip=4)
        canvas.paragraph(
            self.text, Rect.around(rect.cx, rect.cy, widest, height - 24), align="centre"
        )
