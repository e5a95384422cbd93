"""How large the interface is drawn, and scrolling when that makes it taller than the window."""

from dataclasses import replace

from game.ui.drawing.canvas import NARROW, WIDE, Canvas
from game.ui.drawing.geometry import Rect
from game.ui.drawing.picture import Batch
from game.ui.input.events import Pointer

_USUAL = (1280, 720)
_NEARLY = 1.1  # a scale within this of fitting is made to fit
_BAR, _NOTCH = 12, 60


class Viewport:
    """The part of the page that the window shows. It is the whole page unless that is enlarged."""

    def __init__(self) -> None:
        self.seen = self._page = Rect(0, 0, *_USUAL)
        self._followed: object = None
        self._is_dragged = False

    @property
    def scrolls(self) -> bool:
        return self._page.h > self.seen.h + 1

    def fit(
        self, pixels: tuple[int, int], pixel_ratio: float, percent: int
    ) -> tuple[tuple[int, int], float]:
        """The page's size in pixels and its scale, for a window and the player's chosen scale."""
        width, height = pixels
        usual, *fits = (min(width / w, height / h) for w, h in (_USUAL, WIDE, NARROW))
        largest = max(0.05, *fits)
        plain = min(max(pixel_ratio, usual), largest)
        scale = max(min(pixel_ratio, plain), min(plain * percent / 100, width / NARROW[0]))
        if scale <= largest * _NEARLY:
            scale = min(scale, largest)
        else:
            least = WIDE if width / scale >= WIDE[0] else NARROW
            height = max(height, round(least[1] * scale))
        self._page = Rect(0, 0, width / scale, height / scale)
        self.seen = Rect(0, self.seen.y, width / scale, pixels[1] / scale)
        self.scroll(0)
        return (width, height), scale

    def scroll(self, by: float) -> None:
        self.seen = self.seen._replace(y=max(0, min(self._page.h - self.seen.h, self.seen.y + by)))

    def follow(self, focus: object, rect: Rect | None) -> None:
        """Scroll to the focused control when `focus` changes, or to the middle if there is none."""
        if self.scrolls and focus != self._followed:
            wanted = rect.inset(-12) if rect else Rect.around(0, self._page.cy, self.seen.h)
            self.scroll(max(0, wanted.bottom - self.seen.bottom) + min(0, wanted.y - self.seen.y))
        self._followed = focus

    def takes(self, pointer: Pointer) -> bool:
        """Scroll by the wheel or the scroll bar. False if the event is meant for the page."""
        if not self.scrolls:
            return False
        was_dragged = self._is_dragged
        if pointer.kind in ("press", "release"):
            self._is_dragged = pointer.kind == "press" and pointer.x >= self.seen.right - _BAR
        if pointer.kind == "scroll":
            self.scroll(-pointer.scroll * _NOTCH)
        elif self._is_dragged:
            self.scroll(pointer.y / self.seen.h * self._page.h - self.seen.cy)
        return pointer.kind == "scroll" or was_dragged or self._is_dragged

    def finish(self, canvas: Canvas) -> list[Batch]:
        """End the canvas's frame, with a scroll bar and moved into view if the page scrolls."""
        if not self.scrolls:
            return canvas.finish()
        seen, share = self.seen, self.seen.h / self._page.h
        thumb = Rect(seen.right - _BAR + 2, seen.y + seen.y * share, _BAR - 4, seen.h * share)
        canvas.box(thumb, "amber", 4, "ink")
        up = round(seen.y * canvas.scale)
        return [
            replace(
                batch,
                offset=(batch.offset[0], batch.offset[1] - up),
                clip=batch.clip and (batch.clip[0], batch.clip[1] - up, *batch.clip[2:]),
                is_backdrop=False,
            )
            for batch in canvas.finish()
        ]
