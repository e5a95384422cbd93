"""The panel in which overlays are drawn."""

from collections.abc import Sequence

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import HEADING, TITLE
from game.ui.drawing.geometry import Rect
from game.ui.screens.frame.screen import Screen
from game.ui.widgets.controls import THUMB, Button, Controls
from game.ui.widgets.panels import panel

TITLE_HEIGHT, MARGIN = 52, 28
BUTTON_PITCH = 60


class Dialog(Screen):
    is_overlay = True
    has_close_button = True

    def draw_panel(self, ui: Controls, title: str, width: float, height: float) -> Rect:
        """Draw the dialog's panel and title, for contents of this height. Returns their room."""
        canvas, ui.title = ui.canvas, title
        canvas.fill(canvas.area, "void", 0.66)
        margin, edge = (12, 4) if canvas.narrow else (MARGIN, 12)
        height = min(
            height + TITLE_HEIGHT + 2 * margin - 8 * (not canvas.narrow), canvas.area.h - 2 * edge
        )
        rect = Rect.around(
            canvas.area.cx, canvas.area.cy, text_width(canvas, width) + 2 * margin, height
        )
        panel(canvas, rect)
        inner = rect.inset(margin, margin - 4 * (not canvas.narrow))
        self.draw_title(canvas, rect, inner.top(THUMB if canvas.narrow else 36), title)
        if self.has_close_button:
            side = THUMB if canvas.narrow else 36
            close = Rect(inner.right - side, inner.y, side, side - (not canvas.narrow))
            ui.button(close, Button("", lambda: self.app.send("back"), "icon-close"))
        return inner.below(TITLE_HEIGHT)

    def draw_title(self, canvas: Canvas, whole: Rect, line: Rect, title: str) -> None:
        """Draw the title on its `line`, at the top of the `whole` panel."""
        style = canvas.fitted(title, HEADING if canvas.narrow else TITLE, line.w - 54)
        canvas.text(title, line.x, line.cy, style.sized(max(15, style.size)), width=line.w - 52)


def text_width(canvas: Canvas, width: float) -> float:
    """The room inside a dialog that asks to be this wide."""
    if canvas.narrow:
        return min(width, canvas.area.w - 8) - 24
    return min(width, canvas.area.w - 32) - 2 * MARGIN


def button_grid_height(buttons: Sequence[Button], columns: int) -> float:
    return -(-len(buttons) // columns) * BUTTON_PITCH - 8


def draw_button_grid(ui: Controls, rect: Rect, buttons: Sequence[Button], columns: int) -> None:
    cells = rect.top(46).columns(columns, 8 if ui.canvas.narrow else 16)
    for index, button in enumerate(buttons):
        ui.button(cells[index % columns].moved(0, index // columns * BUTTON_PITCH), button)


def press_by_key(buttons: Sequence[Button], command: str | None) -> bool:
    """Press the button whose key gives `command`, if there is one. True if there was."""
    for button in buttons:
        if button.action and command and button.command == command:
            button.action()
            return True
    return False
