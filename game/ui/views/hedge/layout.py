"""Where the garden and its panels go, in a wide, a compact and a narrow window."""

from typing import NamedTuple

from components.hedge import Garden
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.board_frame import RIM, is_board_alone
from game.ui.widgets.controls import THUMB
from game.ui.widgets.panels import TOP_BAR

_LARGEST_CELL = 72
_SIDE = 268


class Panels(NamedTuple):
    figures: Rect
    coming: Rect
    note: Rect
    shapes: Rect
    lanterns: Rect
    buttons: Rect


class Layout(NamedTuple):
    grid: Grid
    bed: Rect
    panels: Panels | None  # None beside a review, where only the garden shows


def lay_out(canvas: Canvas, area: Rect, garden: Garden, is_watched: bool) -> Layout:
    """Choose a layout by the room in `area`, which is less than the window's during practice."""
    room = area.below(TOP_BAR)
    if is_watched and is_board_alone(canvas, area):
        return Layout(*_fit(canvas, room.inset(4 if canvas.narrow else RIM + 12), garden), None)
    if room.h < 400:
        return _cramped(canvas, room, garden)
    if canvas.narrow or area.w < 720:
        return _upright(canvas, room, garden)
    return (_compact if area.w < 1100 else _wide)(canvas, room.inset(12), garden)


def _fit(canvas: Canvas, room: Rect, garden: Garden) -> tuple[Grid, Rect]:
    """The largest grid of whole-pixel cells in the middle of `room`, and the area it fills."""
    cell = canvas.snap(min(_LARGEST_CELL, room.w / garden.width, room.h / garden.height))
    width, height = cell * garden.width, cell * garden.height
    x, y = canvas.snap(room.cx - width / 2), canvas.snap(room.cy - height / 2)
    return Grid(x, y, cell, cell), Rect(x, y, width, height)


def _wide(canvas: Canvas, room: Rect, garden: Garden) -> Layout:
    grid, bed = _fit(canvas, room.inset(_SIDE + 18 + RIM, RIM), garden)
    half = max(bed.w / 2, 240) + RIM + 18
    height = min(room.h - 8, 640)
    left = Rect(room.cx - half - _SIDE, room.cy - height / 2, _SIDE, height)
    right = left._replace(x=room.cx + half)
    shapes, lanterns = right.top(72), right.below(84).top(148)
    buttons = right.foot(110)
    note = Rect(right.x, lanterns.bottom + 14, _SIDE, buttons.y - lanterns.bottom - 32)
    return Layout(
        grid, bed, Panels(left.top(132), left.below(148), note, shapes, lanterns, buttons)
    )


def _compact(canvas: Canvas, room: Rect, garden: Garden) -> Layout:
    side = Rect(room.right - _SIDE, room.y, _SIDE, room.h)
    main = room._replace(w=room.w - _SIDE - 14)
    grid, bed = _fit(canvas, main.top(main.h - 74).inset(RIM), garden)
    buttons = side.foot(100)
    tile = min(64, (side.h - 240) / 3)
    lanterns = Rect(side.x, buttons.y - 2 * tile - 20, _SIDE, 2 * tile + 8)
    shapes = Rect(side.x, lanterns.y - tile - 10, _SIDE, tile)
    coming = Rect(side.x, side.y + 40, _SIDE, shapes.y - side.y - 52)
    return Layout(grid, bed, Panels(side.top(32), coming, main.foot(64), shapes, lanterns, buttons))


def _cramped(canvas: Canvas, room: Rect, garden: Garden) -> Layout:
    """The layout over a phone's practice panel: no notes, no coming ghosts, and two buttons."""
    inner, nothing = room.inset(8, 2), Rect(0, 0, 0, 0)
    lanterns = inner.foot(THUMB + 2).top(THUMB)
    shapes, buttons = lanterns.moved(0, -THUMB - 6).columns(2, 6)
    grid, bed = _fit(canvas, inner.top(shapes.y - inner.y - 4).below(26), garden)
    return Layout(grid, bed, Panels(inner.top(22), nothing, nothing, shapes, lanterns, buttons))


def _upright(canvas: Canvas, room: Rect, garden: Garden) -> Layout:
    inner, is_tall = room.inset(8, 4), room.h > 730
    tile = 54 if is_tall else THUMB
    buttons = inner.foot(tile + 4).top(tile)
    lanterns = buttons.moved(0, -tile - 7)
    row = lanterns.moved(0, -tile - 6)
    if is_tall:  # the coming ghosts have a row of their own, over the garden
        shapes, coming = row, inner.below(34).top(80)
    else:
        shapes = row._replace(w=row.w * 0.45)
        coming = Rect(shapes.right + 6, row.y, row.w - shapes.w - 6, tile)
    height = 54 if room.h < 560 else 72
    note = Rect(inner.x, row.y - height - 8, inner.w, height)
    top = coming.bottom + 8 if is_tall else inner.y + 34
    free = Rect(room.x + 4, top, room.w - 8, note.y - top - 6)
    grid, bed = _fit(canvas, free if canvas.narrow else free.inset(RIM), garden)
    return Layout(grid, bed, Panels(inner.top(28), coming, note, shapes, lanterns, buttons))
