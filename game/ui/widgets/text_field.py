"""One line of text being edited."""

from collections.abc import Callable

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BODY
from game.ui.drawing.geometry import Rect

EDITING_KEYS = frozenset({"backspace", "delete", "left", "right"})
_MOST_SHOWN = 160


class TextField:
    def __init__(self, on_enter: Callable[[], object], limit: int = 2000, text: str = "") -> None:
        self.on_enter, self.limit = on_enter, limit
        self.set(text)

    def set(self, text: str) -> None:
        self.text, self.caret = text, len(text)

    def insert(self, text: str) -> None:
        text = "".join(" " if c in "\r\n\t" else c for c in text[: self.limit - len(self.text)])
        text = "".join(
            c for c in text if c >= " " and not "\ud800" <= c <= "\udfff" and c != "\x7f"
        )
        self.text = self.text[: self.caret] + text + self.text[self.caret :]
        self.caret += len(text)

    def key(self, name: str) -> bool:
        before, after = self.text[: self.caret], self.text[self.caret :]
        edits = {
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", self.text),
            "end": (self.text, ""),
            "ctrl+u": ("", after),
            "ctrl+backspace": (before[: before.rstrip().rfind(" ") + 1], after),
        }
        if name in edits:
            self.text, self.caret = "".join(edits[name]), len(edits[name][0])
        elif name == "enter":
            self.on_enter()
        return name in edits or name == "enter"

    def draw(self, canvas: Canvas, rect: Rect, placeholder: str, focused: bool) -> None:
        """Draw the text or the placeholder, with a caret that does not blink."""
        before = self.text[max(0, self.caret - _MOST_SHOWN) : self.caret]
        while before and canvas.measure(before, BODY) > rect.w - 24:
            before = before[4:]
        shown = before + self.text[self.caret : self.caret + _MOST_SHOWN]
        if shown:
            canvas.text(shown, rect.x, rect.cy, width=rect.w)
        else:
            canvas.text(placeholder, rect.x + 5 * focused, rect.cy, colour="muted", width=rect.w)
        if focused:
            canvas.fill(Rect(rect.x + canvas.measure(before, BODY), rect.cy - 10, 2, 20), "amber")
