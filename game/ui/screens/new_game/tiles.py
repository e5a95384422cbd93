"""A row of pictures to choose from, with a line under it about the chosen one."""

from collections.abc import Callable, Sequence
from functools import partial

from components.words import from_data, joined, tr
from game.ui.drawing.fonts import KEY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.screens.new_game.setups import Tile
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.panels import focus_ring

_HEAD, _TILE = 20, 72


def row_height(ui: Controls) -> float:
    return _HEAD + _TILE + (38 if ui.canvas.narrow else 12)


def draw_tiles(
    ui: Controls,
    rect: Rect,
    title: str,
    tiles: Sequence[Tile],
    chosen: Tile | None,
    choose: Callable[[Tile], object],
) -> None:
    """Draw a titled row of tiles. With none `chosen`, it says that the options are custom."""
    canvas = ui.canvas
    x = rect.x + canvas.text(title, rect.x, rect.y + 7, LABEL, "muted") + 16
    note = from_data(chosen.text) if chosen else tr("Your own, set under Custom.")
    if canvas.narrow:
        canvas.paragraph(note, rect.below(_HEAD + _TILE + 5), SMALL.sized(12), "muted")
    else:
        canvas.text(note, x, rect.y + 7, SMALL, width=rect.right - x)
    cells = rect.below(_HEAD).top(_TILE).columns(len(tiles), 4 if canvas.narrow else 12)
    for tile, cell in zip(tiles, cells, strict=True):
        _draw_tile(ui, cell, title, tile, tile is chosen, partial(choose, tile))


def _draw_tile(
    ui: Controls, rect: Rect, group: str, tile: Tile, is_chosen: bool, choose: Callable[[], object]
) -> None:
    canvas, title = ui.canvas, from_data(tile.title)
    about = joined((group, from_data(tile.text)), ": ")
    hovered = ui.zone(
        Zone(tile.title, rect, choose, name=title, about=about, role="choice", is_chosen=is_chosen)
    )
    if ui.focus == tile.title:
        focus_ring(canvas, rect.inset(3), 9)
    fill = "lifted" if is_chosen else "raised" if hovered else "night"
    canvas.box(rect, fill, 12, "amber" if is_chosen else "edge", border_width=1.5 + is_chosen)
    style = KEY if canvas.narrow else STRONG.sized(15)
    lines = canvas.wrap(title, style, rect.w - 2)[:2]
    side = 40 - 4 * (tile.count > 2) - 8 * (len(lines) > 1)
    pitch = min(side * 0.7, (rect.w - side - 8) / max(1, tile.count - 1))
    for index in range(tile.count):
        cx = rect.cx + (index - (tile.count - 1) / 2) * pitch
        canvas.sprite(tile.sprite, Rect.around(cx, rect.y + 33 - 6 * len(lines), side))
    for index, line in enumerate(reversed(lines)):
        canvas.text(line, rect.cx, rect.bottom - 12 - 13 * index, style, align="centre")
    if is_chosen:
        tick = Rect.around(rect.right - 11, rect.y + 11, 18)
        canvas.box(tick, "leaf", 9, "ink")
        canvas.sprite("icon-check", tick.inset(3), "ink")
