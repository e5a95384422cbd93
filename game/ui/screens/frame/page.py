"""The frame of a screen that fills the window: a title bar, a row of tabs, and a page."""

from collections.abc import Sequence
from functools import partial

from game.ui.drawing.fonts import BUTTON, STRONG, TITLE
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.playing.view import WASD
from game.ui.screens.frame.help import HelpScreen
from game.ui.screens.frame.screen import Screen
from game.ui.widgets.controls import HINT_BAR, Action, Button, Controls, KeyHint, Zone
from game.ui.widgets.panels import TOP_BAR, focus_ring, sky, top_bar


class PageScreen(Screen):
    title = ""
    key_hints: Sequence[KeyHint] = ()

    def draw_contents(self, ui: Controls, rect: Rect) -> None:
        raise NotImplementedError

    def bar_buttons(self) -> list[Button]:
        """The buttons at the right of the title bar."""
        return []

    def draw(self, ui: Controls) -> None:
        canvas, margin = ui.canvas, 16 if ui.canvas.compact else 32
        canvas.backdrop("sky", partial(sky, canvas))
        bar = top_bar(canvas)
        room = canvas.area.top(canvas.area.h - HINT_BAR).below(TOP_BAR)
        page = Rect.around(room.cx, room.cy, min(room.w - 2 * margin, 1184), min(room.h, 700) - 32)
        self.draw_contents(ui, page)
        ui.button(Rect(margin, 13, 36, 35), Button("", self.app.pop, "icon-back"))
        right = bar.right - margin
        for button in reversed(self.bar_buttons()):
            width = max(140, canvas.measure(button.label, BUTTON) + 62)
            ui.button(Rect(right - width, 12, width, 37), button)
            right -= width + 12
        canvas.text(self.title, margin + 52, bar.cy, TITLE, width=right - margin - 52)
        hints = ((WASD, "Choose"), ("Enter", "Open"), *self.key_hints)
        ui.hint_bar(hints, (("help", "Help"), ("back", "Back")))

    def key(self, key: Key) -> None:
        if key.command == "leave":
            self.app.pop()
        elif key.command == "help":
            self.app.push(HelpScreen(self.app, None))
        else:
            super().key(key)


def draw_tab(ui: Controls, rect: Rect, id: str, label: str, is_open: bool, opens: Action) -> None:
    hovered = ui.zone(Zone(id, rect, opens))
    if ui.focus == id:
        focus_ring(ui.canvas, rect.inset(2), 10)
    ui.canvas.box(rect, "text" if is_open else "lifted" if hovered else "panel", 12, "edge", lip=3)
    style = ui.canvas.fitted(label, STRONG, rect.w - 10)
    ui.canvas.text(label, rect.cx, rect.cy, style, "night" if is_open else "text", "centre")
