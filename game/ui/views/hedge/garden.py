"""Draws the garden: its ground, and the hedges, gates and lanterns that stand on it."""

from collections.abc import Collection
from zlib import crc32

from components.hedge import POND, ROCK, Garden, Outlook
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY
from game.ui.drawing.geometry import Grid, Rect


def rect_of(grid: Grid, garden: Garden, cell: int) -> Rect:
    return grid.rect(*garden.xy(cell))


def draw_tag(canvas: Canvas, text: str, x: float, y: float, fill: str, within: Rect) -> None:
    """Draw a few characters on a small plate, moved if need be to lie `within` an area."""
    width = max(17, canvas.measure(text, KEY) + 9)
    x = max(within.x + width / 2, min(within.right - width / 2, x))
    y = max(within.y + 8, min(within.bottom - 8, y))
    canvas.box(Rect.around(x, y, width, 17), fill, 6, "ink")
    canvas.text(text, x, y, KEY, "ink", "centre")


def draw_ground(canvas: Canvas, grid: Grid, garden: Garden) -> None:
    for cell in range(len(garden.ground)):
        canvas.sprite(f"hedge-grass-{sum(garden.xy(cell)) % 2}", rect_of(grid, garden, cell))
    ponds = [cell for cell, mark in enumerate(garden.ground) if mark == POND]
    pools = [rect_of(grid, garden, cell) for cell in ponds]
    for sprite in ("hedge-bank", "hedge-water"):
        for rect in pools + [rect for rect, _ in _joins(grid, garden, ponds)]:
            canvas.sprite(sprite, rect)
    for cell, rect in zip(ponds, pools, strict=True):
        canvas.sprite(f"hedge-ripple-{int(crc32(str(cell).encode()) % 3 == 0)}", rect)


def draw_defence(canvas: Canvas, grid: Grid, outlook: Outlook) -> None:
    defence, garden = outlook.defence, outlook.defence.garden
    for cell, mark in enumerate(garden.ground):
        if mark == ROCK:
            canvas.sprite("hedge-rock", rect_of(grid, garden, cell))
    draw_hedges(canvas, grid, garden, defence.hedges)
    for gate in garden.gates:
        sprite = "hedge-gate" if gate.opens <= outlook.wave else "hedge-gate-shut"
        canvas.sprite(sprite, rect_of(grid, garden, gate.cell))
    canvas.sprite("hedge-seedling", rect_of(grid, garden, garden.seedling))
    for lamp in defence.lamps:
        rect = rect_of(grid, garden, lamp.cell).moved(0, -0.08 * grid.cell_h)
        canvas.sprite(f"hedge-{lamp.kind}", rect.inset(0.04 * rect.w))
        if lamp.upgrade is not None:
            canvas.sprite("hedge-star", rect.moved(0.3 * rect.w, 0.3 * rect.h).inset(0.3 * rect.w))


def draw_hedges(canvas: Canvas, grid: Grid, garden: Garden, cells: Collection[int]) -> None:
    for cell in sorted(cells):
        canvas.sprite("hedge-bush", rect_of(grid, garden, cell))
    for rect, way in _joins(grid, garden, cells):
        canvas.sprite(f"hedge-join-{way}", rect)


def _joins(grid: Grid, garden: Garden, cells: Collection[int]) -> list[tuple[Rect, str]]:
    """The place halfway between each two of these cells that touch, and how they lie."""
    across = (cell for cell in sorted(cells) if cell + 1 in cells and (cell + 1) % garden.width)
    down = (cell for cell in sorted(cells) if cell + garden.width in cells)
    return [
        *((rect_of(grid, garden, cell).moved(grid.cell_w / 2, 0), "across") for cell in across),
        *((rect_of(grid, garden, cell).moved(0, grid.cell_h / 2), "down") for cell in down),
    ]
