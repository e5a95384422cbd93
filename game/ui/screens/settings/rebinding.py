"""Choosing the key of each command."""

from functools import partial

from game.ui.drawing.fonts import SMALL
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.input.keymap import AZERTY, REBINDABLE, is_modifier
from game.ui.screens.frame.dialog import Dialog, draw_button_grid
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Button, Controls, Zone
from game.ui.widgets.panels import focus_ring, keycap, keycap_width

_COLUMNS, _PITCH = 4, 38


class RebindingScreen(Dialog):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.focus = "up"
        self.waiting_for = ""  # the command whose new key is the next one pressed
        self.problem = ""

    @property
    def takes_every_key(self) -> bool:
        return bool(self.waiting_for)

    def draw(self, ui: Controls) -> None:
        rows = -(-len(REBINDABLE) // _COLUMNS)
        rect = self.draw_panel(ui, "Keys", 880, 32 + rows * _PITCH + 60)
        note = self.problem or "Choose a command, and then press its new key."
        if self.waiting_for and not self.problem:
            note = f"Press a key for {REBINDABLE[self.waiting_for]}, or Esc to keep it."
        colour = "rose" if self.problem else "amber" if self.waiting_for else "muted"
        ui.canvas.text(note, rect.x, rect.y + 4, colour=colour, width=rect.w)
        columns = rect.below(32).top(_PITCH - 10).columns(_COLUMNS, 14)
        for index, command in enumerate(REBINDABLE):
            self._draw_key(ui, columns[index // rows].moved(0, index % rows * _PITCH), command)
        presets = [
            Button("Default keys", partial(self._use, {}), "icon-restart"),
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
        hovered = ui.zone(Zone(command, rect, partial(self._wait_for, command)))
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
