"""A line of a list of settings: a title, a note, and the room for its control."""

from game.ui.drawing.fonts import SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.widgets.controls import Controls


def setting_height(ui: Controls) -> float:
    return 68 if ui.canvas.narrow else 52


def draw_setting(ui: Controls, row: Rect, title: str, note: str = "") -> Rect:
    """Draw a setting's words, and return where its control goes."""
    canvas, width = ui.canvas, 184 if ui.canvas.narrow else 220
    control, room = Rect(row.right - width, row.y, width, ui.row_height), row.w - width - 8
    style = canvas.fitted(title, STRONG, room, least=12)
    if canvas.narrow:
        canvas.text(title, row.x, control.cy, style, width=room)
        canvas.text(note, row.x, control.bottom + 9, SMALL.sized(12), "muted", width=row.w)
    else:
        canvas.text(title, row.x, control.cy - 10 * bool(note), style, width=room)
        style = canvas.fitted(note, SMALL, room, least=12)
        canvas.text(note, row.x, control.cy + 11, style, "muted", width=room)
    return control
