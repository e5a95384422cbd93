"""A dialog that offers a choice of buttons."""

from collections.abc import Sequence
from functools import partial

from game.ui.drawing.fonts import BODY
from game.ui.input.events import Key
from game.ui.screens.frame.dialog import (
    Dialog,
    button_grid_height,
    draw_button_grid,
    press_by_key,
    text_width,
)
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Action, Button, Controls

_WIDTH = 620


class ChoiceScreen(Dialog):
    """A dialog with some text and buttons. Any button closes it and then acts."""

    def __init__(self, app: Navigator, title: str, text: str, buttons: Sequence[Button]) -> None:
        super().__init__(app)
        self.title, self.text = title, text
        self.buttons = [
            b._replace(action=b.action and partial(self._do, b.action)) for b in buttons
        ]
        self.focus = next(button.label for button in self.buttons if button.action)

    def draw(self, ui: Controls) -> None:
        words = ui.canvas.paragraph_height(self.text, BODY, text_width(ui.canvas, _WIDTH)) + 20
        grid = button_grid_height(self.buttons, 2)
        rect = self.draw_panel(ui, self.title, _WIDTH, words * bool(self.text) + grid)
        ui.canvas.paragraph(self.text, rect)
        draw_button_grid(ui, rect.foot(grid), self.buttons, 2)

    def key(self, key: Key) -> None:
        if not press_by_key(self.buttons, key.command):
            super().key(key)

    def _do(self, action: Action) -> None:
        self.app.pop()
        action()
