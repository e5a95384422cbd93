"""The frame of reviews and practice: a board on the left, and a panel beside it."""

from collections.abc import Callable

from components.words import joined
from game.ui.drawing.fonts import HEADING, SMALL, TITLE
from game.ui.drawing.geometry import Rect
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import view_of
from game.ui.widgets.controls import Controls, above_hints
from game.ui.widgets.panels import TOP_BAR, top_bar

_NARROW_PANEL = 264


def draw_beside(
    ui: Controls, live: LiveGame, title: str, marks: Callable[[Rect], object], foot: float = 0
) -> tuple[Rect, Rect]:
    """Draw a game with room for a panel beside it, and `marks` over its board.

    Returns a strip `foot` high under the board, and the panel's room.
    """
    canvas = ui.canvas
    room = above_hints(canvas)
    if canvas.narrow:  # the panel goes under the board
        area = room.top(min(TOP_BAR + room.w + 64, room.h - foot - _NARROW_PANEL))
        side = room.below(area.h + foot)
    else:
        area = Rect(0, 0, room.w - (300 if canvas.compact else 410), room.h - foot)
        side = Rect(area.right, TOP_BAR, room.w - area.w, room.h - TOP_BAR)
    board = area.below(TOP_BAR)
    theirs = ui.for_a_view(lambda button: live.is_watched and button.command != "hint")
    with canvas.clipped(board):
        view_of(live).draw(theirs, area)
    with canvas.clipped(board):
        marks(board)
    if not live.is_watched:
        ui.zones += [z._replace(focusable=False) for z in theirs.zones if board.holds(*z.rect[:2])]
    strip = Rect(0, area.bottom, area.w, foot)
    for part, edge in (
        (strip, strip.top(1)),
        (side, side.top(1) if canvas.narrow else side._replace(w=1)),
    ):
        canvas.fill(part, "panel")
        canvas.fill(edge, "line")
    bar = top_bar(canvas)
    x = ui.bar_button("icon-back", lambda: ui.send("back")).right + 12
    canvas.sprite(live.view.icon, Rect(x, 15, 34, 34))
    x += 60 + canvas.text(
        title, x + 44, bar.cy, HEADING if canvas.narrow else TITLE, width=bar.w - x - 52
    )
    if canvas.narrow:
        return strip.inset(8, 2), side.inset(8)
    subtitle = joined((live.run.game.title, live.scene.summary), ": ")
    canvas.text(subtitle, x, bar.cy + 4, SMALL, "muted", width=bar.right - 16 - x)
    return strip.inset(16, 6), side.inset(16 if canvas.compact else 24, 16)
