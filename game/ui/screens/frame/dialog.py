"""The panel in which overlays are drawn."""

from collections.abc import Sequence

from game.ui.drawing.fonts import TITLE
from game.ui.drawing.geometry import Rect
from game.ui.screens.frame.screen import Screen
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import panel

TITLE_HEIGHT, MARGIN = 52, 28
BUTTON_PITCH = 60


class Dialog(Screen):
    is_overlay = True

    def draw_panel(self, ui: Controls, title: str, width: float, height: float) -> Rect:
        """Draw the dialog's panel and title, for contents of this height. Returns their room."""
        canvas = ui.canvas
        canvas.fill(canvas.area, "void", 0.66)
        height = min(height + TITLE_HEIGHT + 2 * MARGIN - 8, canvas.area.h - 24)
        rect = Rect.around(canvas.area.cx, canvas.area.cy, min(width, canvas.area.w - 32), height)
        panel(canvas, rect)
        inner = rect.inset(MARGIN, MARGIN - 4)
        canvas.text(title, inner.x, inner.y + 18, TITLE, width=inner.w - 48)
        close = Rect(inner.right - 36, inner.y, 36, 35)
        ui.button(close, Button("", lambda: self.app.send("back"), "icon-close"))
        return inner.below(TITLE_HEIGHT)


def button_grid_height(buttons: Sequence[Button], columns: int) -> float:
    return -(-len(buttons) // columns) * BUTTON_PITCH - 8


def draw_button_grid(ui: Controls, rect: Rect, buttons: Sequence[Button], columns: int) -> None:
    cells = rect.top(46).columns(columns, 16)
    for index, button in enumerate(buttons):
        ui.button(cells[index % columns].moved(0, index // columns * BUTTON_PITCH), button)


def press_by_key(buttons: Sequence[Button], command: str | None) -> bool:
    """Press the button whose key gives `command`, if there is one. True if there was."""
    for button in buttons:
        if button.action and command and button.command == command:
            button.action()
            return True
    return False
