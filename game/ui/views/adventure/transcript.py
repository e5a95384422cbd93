"""The scrolling story. It is laid out from the foot, so its length costs a frame nothing."""

from bisect import bisect_right

from components.words import tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import HEADING, KEY, SMALL, STRONG, Style
from game.ui.drawing.geometry import Rect
from game.ui.views.adventure.retelling import Passage, Voice
from game.ui.widgets.controls import Controls, Zone

_PROSE = Style("Serif_Regular", 18)
_LOOKS: dict[Voice, tuple[Style, str]] = {
    "typed": (STRONG, "amber"),
    "title": (HEADING, "amber"),
    "story": (_PROSE, "text"),
    "aside": (SMALL, "muted"),
    "refused": (_PROSE, "ember"),
    "hint": (Style("Serif_Italic", 18), "moon"),
    "won": (Style("Serif_Bold", 18), "sprout"),
}
_INDENT = 18
_LONGEST_ECHO = 200


class Transcript:
    def __init__(self) -> None:
        self.passages: list[Passage] = []
        self.scrolled = 0.0  # how far up from the foot
        self._latest = 0  # where the latest exchange begins
        self._shows_latest = False
        self._page = 0.0
        self._wrapped: dict[Passage, tuple[str, ...]] = {}
        self._tops = [0.0]  # the height of the last n passages, as far as it has been needed
        self._wrapped_for: tuple[float, float] | None = None

    def replace(self, passages: list[Passage]) -> None:
        typed = (i for i in reversed(range(len(passages))) if passages[i].voice == "typed")
        self.passages, self._latest, self._shows_latest = passages, next(typed, 0), True
        self._tops = [0]

    def add(self, passages: list[Passage]) -> None:
        self._latest, self._shows_latest = len(self.passages), True
        self.passages += passages
        self._tops = [0]

    def prepend(self, passages: list[Passage]) -> None:
        self.passages[:0] = passages
        self._latest += len(passages)

    def turn_page(self, by: float) -> None:
        """Scroll by pages. Positive goes back to earlier text."""
        self.scrolled = max(0, self.scrolled + by * self._page)

    def drag(self, _: float, dy: float) -> None:
        self.scrolled = max(0, self.scrolled + dy)

    def draw(self, ui: Controls, panel: Rect) -> None:
        canvas = ui.canvas
        rect = panel.inset(*((16, 10) if canvas.compact else (24, 14)))
        self._page = rect.h * 0.85
        if self._wrapped_for != (rect.w, canvas.scale):
            self._wrapped, self._tops, self._wrapped_for = {}, [0], (rect.w, canvas.scale)
        if self._shows_latest:  # an answer taller than the panel is shown from its start
            tall = sum(self._height(canvas, p, rect.w) for p in self.passages[self._latest :])
            hidden = tall - _gap("typed") - rect.h
            self.scrolled, self._shows_latest = hidden + 8 if hidden > 0 else 0, False
        shown, height = self._within_reach(canvas, rect)
        self.scrolled = min(self.scrolled, max(0, height - rect.h))
        foot = rect.y + min(height, rect.h) + self.scrolled
        with canvas.clipped(panel.inset(4, 5)):
            for index, above in shown:
                self._draw_passage(canvas, index, rect._replace(y=foot - above), panel)
        if height > rect.h and shown:
            self._draw_scroll_bar(ui, panel, shown[-1][0], shown[0][0] + 1)

    def _within_reach(self, canvas: Canvas, rect: Rect) -> tuple[list[tuple[int, float]], float]:
        """The index and height above the bottom of each passage in view, and their total height."""
        tops, count, highest = self._tops, len(self.passages), self.scrolled + rect.h + 16
        while len(tops) <= count and tops[-1] <= highest:
            tops.append(tops[-1] + self._height(canvas, self.passages[-len(tops)], rect.w))
        last = min(bisect_right(tops, highest), len(tops) - 1)
        first = max(1, bisect_right(tops, min(self.scrolled, tops[last] - rect.h) - 16))
        return [(count - n, tops[n]) for n in range(first, last + 1)], tops[last]

    def _lines(self, canvas: Canvas, passage: Passage, width: float) -> tuple[str, ...]:
        if passage not in self._wrapped:
            text, style = passage.text, _style(canvas, passage.voice)
            if passage.voice == "typed":
                text = text[:_LONGEST_ECHO] + "\u2026" * (len(text) > _LONGEST_ECHO)
            self._wrapped[passage] = canvas.wrap(text, style, width - _INDENT)
        return self._wrapped[passage]

    def _height(self, canvas: Canvas, passage: Passage, width: float) -> float:
        lines = self._lines(canvas, passage, width)
        return _gap(passage.voice) + len(lines) * _pitch(canvas, passage.voice)

    def _draw_passage(self, canvas: Canvas, index: int, rect: Rect, panel: Rect) -> None:
        passage = self.passages[index]
        voice, pitch = passage.voice, _pitch(canvas, passage.voice)
        colour = "muted" if voice == "story" and index < self._latest else _LOOKS[voice][1]
        x, y = rect.x + _INDENT * (voice == "typed"), rect.y + _gap(voice) + pitch / 2
        if voice == "typed":
            canvas.sprite("icon-next", Rect.around(rect.x + 5, y, 14), colour)
        for line in self._lines(canvas, passage, rect.w):
            if panel.y < y < panel.bottom:
                canvas.text(line, x, y, _style(canvas, voice), colour)
            y += pitch

    def _draw_scroll_bar(self, ui: Controls, panel: Rect, first: int, last: int) -> None:
        canvas, count = ui.canvas, len(self.passages)
        track = Rect(panel.right - 12, panel.y + 14, 6, panel.h - 28)
        length = max(28, min(0.9, (last - first) / count) * track.h)
        share = first / max(1, count - (last - first)) if self.scrolled else 1
        thumb = Rect(track.x, track.y + (track.h - length) * share, 6, length)
        canvas.box(thumb, "line", 3)
        if canvas.narrow:  # where it is dragged
            return
        above, below = track.top(thumb.cy - track.y), track.below(thumb.cy - track.y)
        ui.zone(
            Zone(
                "earlier",
                above.inset(-6, 0),
                lambda: self.turn_page(1),
                False,
                name=tr("Earlier text"),
            )
        )
        ui.zone(
            Zone(
                "later",
                below.inset(-6, 0),
                lambda: self.turn_page(-1),
                False,
                name=tr("Later text"),
            )
        )
        if self.scrolled > 4:
            pill = Rect(panel.right - 96, panel.bottom - 18, 72, 24)
            ui.zone(Zone("more", pill, lambda: self.turn_page(-1), focusable=False))
            canvas.box(pill, "cream", 12, "ink")
            canvas.text(tr("More"), pill.x + 14, pill.cy, KEY, "ink")
            canvas.sprite("icon-next", Rect.around(pill.right - 16, pill.cy, 12), "ink", angle=90)


def _style(canvas: Canvas, voice: Voice) -> Style:
    style = _LOOKS[voice][0]
    return style.sized(max(13, style.size - 2)) if canvas.compact else style


def _pitch(canvas: Canvas, voice: Voice) -> int:
    return round(_style(canvas, voice).size * 1.3)


def _gap(voice: Voice) -> int:
    return 16 if voice == "typed" else 6
