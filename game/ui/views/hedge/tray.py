"""Draws the tray of things to build with: the dealt shapes, the lanterns, and their upgrades."""

from collections.abc import Callable
from functools import partial

from components.hedge import Lamp, Order, Outlook, Shape
from components.words import tr
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.views.hedge.tool import Tool
from game.ui.widgets.controls import Controls, Zone
from levels.hedge.economy import matches_left
from levels.hedge.lanterns import LANTERNS, light_of
from levels.hedge.shapes import size_of, turned
from systems.hedge import words

Pick = Callable[[Order], object]
_SLOTS = 3  # the most shapes in a hand


def draw_shapes(ui: Controls, rect: Rect, outlook: Outlook, tool: Tool, pick: Pick | None) -> None:
    """Draw a tile for each shape in the hand. With no `pick`, they cannot be clicked."""
    hand = outlook.stock.hand
    for number, tile in enumerate(rect.columns(_SLOTS, 5 if ui.canvas.narrow else 8)):
        if number >= len(hand):
            ui.canvas.box(tile, "night", 12, "edge", alpha=0.6)
            continue
        piece = Order("plant", number=number)
        _draw_tile(
            ui,
            tile,
            (f"shape {number}", tr("Shape {number}", number=number + 1)),
            piece,
            tool,
            pick,
        )
        turns = tool.held.turns if tool.held and tool.holds(piece) else 0
        _draw_shape(ui.canvas, tile.inset(5), turned(hand[number], turns))


def draw_lanterns(
    ui: Controls, rect: Rect, outlook: Outlook, tool: Tool, pick: Pick | None
) -> None:
    """Draw a tile for each lantern, or for each upgrade of the lantern that is picked."""
    gap, is_row = 5 if ui.canvas.narrow else 8, rect.h < 80
    if lamp := tool.lantern is not None and outlook.defence.lamp_at(tool.lantern):
        for number, tile in enumerate(rect.columns(2, gap) if is_row else rect.rows(2, gap)):
            label = f"upgrade {number}", words.lantern_name(lamp.kind, number)
            _draw_tile(ui, tile, label, Order("upgrade", number=number), tool, pick)
            if tile.w > 220 and tile.h > 52:  # there is room to say what it does
                about, words_at = words.about_lantern(lamp.kind, number), tile.inset(8, 6)
                words_at = words_at._replace(x=tile.x + 104, w=tile.w - 116)
                ui.canvas.paragraph(about, words_at, SMALL.sized(12), "muted")
                tile = tile._replace(w=100)
            _draw_lantern(ui.canvas, tile, outlook, Lamp(lamp.cell, lamp.kind, number))
        return
    rows = [rect] if is_row else rect.rows(2, gap)
    tiles = [tile for row in rows for tile in row.columns(len(LANTERNS) // len(rows), gap)]
    for kind, tile in zip(LANTERNS, tiles, strict=True):
        _draw_tile(ui, tile, (kind, words.lantern_name(kind)), Order("hang", kind=kind), tool, pick)
        _draw_lantern(ui.canvas, tile, outlook, Lamp(0, kind))


def _draw_tile(
    ui: Controls,
    rect: Rect,
    id_and_name: tuple[str, str],
    piece: Order,
    tool: Tool,
    pick: Pick | None,
) -> None:
    id, name = id_and_name
    hovered = pick and ui.zone(Zone(id, rect, partial(pick, piece), focusable=False, name=name))
    is_held = tool.holds(piece)
    fill, border = "lifted" if hovered or is_held else "raised", "amber" if is_held else "line"
    ui.canvas.box(rect, fill, 12, border, border_width=3 if is_held else 1.5, lip=3)


def _draw_shape(canvas: Canvas, rect: Rect, shape: Shape) -> None:
    width, height = size_of(shape)
    side = int(min(18, rect.w / width, rect.h / height))
    left, top = rect.cx - side * width / 2, rect.cy - side * height / 2
    for x, y in shape:
        canvas.box(Rect(left + x * side, top + y * side, side, side), "#6CC468", 3, "ink")


def _draw_lantern(canvas: Canvas, tile: Rect, outlook: Outlook, lamp: Lamp) -> None:
    """Draw a lantern's picture, name and price, dimmed if it cannot be bought now."""
    cost, name = light_of(lamp.kind, lamp.upgrade).cost, words.lantern_name(lamp.kind, lamp.upgrade)
    alpha = 1 if cost <= outlook.stock.oil and matches_left(outlook.builds) else 0.4
    size = min(44, tile.h - 18, tile.w - 26)
    picture = Rect.around(tile.cx - 10, tile.cy - 6, size)
    canvas.sprite(f"hedge-{lamp.kind}", picture, alpha=alpha)
    if canvas.measure(name, KEY) <= tile.w + 4:  # or else the note names it, once it is picked
        canvas.text(name, tile.cx, tile.bottom - 10, KEY, "text", "centre", alpha=max(0.6, alpha))
    price = Rect.around(picture.right + 10, picture.cy - 6, 12)
    canvas.sprite("hedge-oil", price, alpha=alpha)
    canvas.text(str(cost), price.cx, price.cy + 13, KEY, "amber", "centre", alpha=max(0.6, alpha))
