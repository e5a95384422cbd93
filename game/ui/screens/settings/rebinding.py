"""Choosing the key of each command."""

from functools import partial

from components.words import tr
from game.ui.drawing.fonts import BODY, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.input.keymap import AZERTY, REBINDABLE, is_modifier
from game.ui.screens.frame.dialog import Dialog, draw_button_grid
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import THUMB, Button, Controls, Zone
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import focus_ring, keycap, keycap_width


class RebindingScreen(Dialog):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.pager, self.focus = Pager(), "up"
        self.waiting_for = ""  # the command whose new key is the next one pressed
        self.problem = ""

    @property
    def takes_every_key(self) -> bool:
        return bool(self.waiting_for)

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        across, rows, pitch = (2, 8, THUMB + 4) if canvas.narrow else (4, 11, 35)
        shown = self.pager.cut(list(REBINDABLE), across * rows)
        rect = self.draw_panel(
            ui, tr("Keys"), 880, 32 + rows * pitch + 56 + 52 * self.pager.is_needed
        )
        note = self.problem or tr("Choose a command, and then press its new key.")
        if self.waiting_for and not self.problem:
            command = REBINDABLE[self.waiting_for]
            note = tr("Press a key for {command}, or Esc to keep it.", command=command)
        colour = "rose" if self.problem else "amber" if self.waiting_for else "muted"
        canvas.paragraph(
            note, rect.moved(0, -6), SMALL.sized(12) if canvas.narrow else BODY, colour
        )
        columns = rect.below(32).top(pitch - (4 if canvas.narrow else 7)).columns(across, 10)
        for index, name in enumerate(shown):
            self._draw_key(ui, columns[index // rows].moved(0, index % rows * pitch), name)
        self.pager.draw(ui, rect.foot(102).top(THUMB))
        presets = [
            Button(tr("Default keys"), partial(self._use, {}), "icon-restart"),
            Button("AZERTY", partial(self._use, AZERTY), "icon-keys"),
        ]
        draw_button_grid(ui, rect.foot(50), presets, 2)

    def key(self, key: Key) -> None:
        if not self.waiting_for:
            super().key(key)
        elif key.command == "back" or key.name.startswith("pad "):
            self.waiting_for = self.problem = ""
        elif key.name and not key.is_repeat and not is_modifier(key.name):
            self.problem = self.app.keymap.conflict(self.waiting_for, key.name)
            if not self.problem:
                self._use(self.app.keymap.rebound(self.waiting_for, key.name))
                self.app.key_up(None)

    def _draw_key(self, ui: Controls, rect: Rect, command: str) -> None:
        canvas = ui.canvas
        hovered = ui.zone(
            Zone(command, rect, partial(self._wait_for, command), name=REBINDABLE[command])
        )
        if ui.focus == command:
            focus_ring(canvas, rect.inset(3), 5)
        canvas.box(rect, "raised" if hovered or command == self.waiting_for else "night", 8)
        caption = "?" if command == self.waiting_for else self.app.keymap.caption(command)
        width = keycap_width(canvas, caption)
        keycap(canvas, caption, rect.right - width - 6, rect.cy)
        canvas.text(REBINDABLE[command], rect.x + 10, rect.cy, SMALL, width=rect.w - width - 20)

    def _wait_for(self, command: str) -> None:
        self.waiting_for, self.problem = command, ""

    def _use(self, keys: dict[str, tuple[str, ...]]) -> None:
        self.waiting_for = self.problem = ""
        self.app.change_settings(keys=keys)
