"""The frame of a screen that fills the window: a title bar, a row of tabs, and a page."""

from collections.abc import Sequence
from functools import partial

from components.words import tr
from game.ui.drawing.fonts import BUTTON, HEADING, STRONG, TITLE
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.screens.frame.help import HelpScreen
from game.ui.screens.frame.screen import Screen
from game.ui.widgets.controls import (
    THUMB,
    Action,
    Button,
    Controls,
    KeyHint,
    Zone,
    above_hints,
)
from game.ui.widgets.panels import TOP_BAR, focus_ring, side_margin, sky, top_bar


class PageScreen(Screen):
    title = ""
    key_hints: Sequence[KeyHint] = ()

    def draw_contents(self, ui: Controls, rect: Rect) -> None:
        raise NotImplementedError

    def bar_buttons(self) -> list[Button]:
        """The buttons at the right of the title bar."""
        return []

    def draw(self, ui: Controls) -> None:
        canvas, ui.title = ui.canvas, self.title
        margin = side_margin(canvas)
        canvas.backdrop("sky", partial(sky, canvas))
        bar, room = top_bar(canvas), above_hints(canvas).below(TOP_BAR)
        height = room.h - 20 if canvas.narrow else min(room.h, 700) - 32
        self.draw_contents(
            ui, Rect.around(room.cx, room.cy, min(room.w - 2 * margin, 1184), height)
        )
        left, right = ui.bar_button("icon-back", self.app.pop).right + 12, bar.right - margin
        for button in reversed(self.bar_buttons()):
            if canvas.narrow:
                rect = Rect(right - THUMB, 9, THUMB, THUMB)
                ui.icon_button(rect, button)
            else:
                width = max(140, canvas.measure(button.label, BUTTON) + 62)
                ui.button(rect := Rect(right - width, 12, width, 37), button)
            right = rect.x - (6 if canvas.narrow else 12)
        style = canvas.fitted(self.title, HEADING if canvas.narrow else TITLE, right - left)
        canvas.text(self.title, left, bar.cy, style.sized(max(15, style.size)), width=right - left)
        ui.hint_bar(self.key_hints, (("help", tr("Help")), ("back", tr("Back"))))

    def key(self, key: Key) -> None:
        if key.command == "leave":
            self.app.pop()
        elif key.command == "help":
            self.app.push(HelpScreen(self.app, None))
        else:
            super().key(key)


def draw_tab(ui: Controls, rect: Rect, id: str, label: str, is_open: bool, opens: Action) -> None:
    hovered = ui.zone(Zone(id, rect, opens, name=label, role="tab", is_chosen=is_open))
    if ui.focus == id:
        focus_ring(ui.canvas, rect.inset(2), 10)
    ui.canvas.box(rect, "text" if is_open else "lifted" if hovered else "panel", 12, "edge", lip=3)
    style = ui.canvas.fitted(label, STRONG, rect.w - 10, least=12)
    ink = "night" if is_open else "text"
    ui.canvas.text(label, rect.cx, rect.cy, style, ink, "centre", width=rect.w - 4)
