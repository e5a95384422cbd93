"""Short notices over any screen. They take the place of the key hints, and cover nothing else."""

from components.words import shown
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BODY
from game.ui.drawing.geometry import Rect
from game.ui.widgets.panels import TOP_BAR

SECONDS = 2.0
HEIGHT = 36  # it fits in the hint bar, and in the margin under the tallest dialog
_READING_SPEED = 18  # characters a second
_ONE_LINE, _TWO_LINES, _PITCH = (BODY, BODY.sized(14)), BODY.sized(13), 15


class Toast:
    def __init__(self) -> None:
        self.text, self.colour, self.until = "", "moon", 0.0
        self._since = 0.0

    def show(self, text: str, colour: str, now: float) -> None:
        self.text, self.colour, self._since = text, colour, now
        self.until = now + max(SECONDS, len(text) / _READING_SPEED)

    def draw(self, canvas: Canvas, now: float, seen: Rect) -> float:
        """Draw the notice, a few lines at a time. Returns the seconds until it next changes."""
        text = " ".join(shown(self.text).split())
        # A narrow window has no key hints, so there it goes between the title bar's buttons.
        strip = seen.top(TOP_BAR).inset(54, 4) if canvas.narrow else seen.foot(HEIGHT)
        count = 3 if canvas.narrow else 2
        canvas.fill(strip, "panel" if canvas.narrow else "night")
        canvas.box(strip.inset(4, 0), "panel", 10, self.colour, border_width=2)
        room = strip.inset(12 if canvas.narrow else 16, 0)
        style = next((s for s in _ONE_LINE if canvas.measure(text, s) <= room.w), _TWO_LINES)
        lines = canvas.wrap(text, style, room.w)
        pages = [lines[first : first + count] for first in range(0, len(lines), count)] or [()]
        each = (self.until - self._since) / len(pages)
        page = max(0, min(len(pages) - 1, int((now - self._since) / each)))
        for index, line in enumerate(on_page := pages[page]):
            y = room.cy + (index - (len(on_page) - 1) / 2) * _PITCH
            canvas.text(line, room.cx, y, style, align="centre")
        return self._since + (page + 1) * each - now
