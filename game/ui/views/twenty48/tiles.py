"""Drawing the board: its bed and its tiles."""

from collections.abc import Iterable

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.animator import Shown

_LARGEST_DRAWN = 4096  # larger tiles share one sprite
_TILES = [f"tile-{1 << rank}" for rank in range(1, _LARGEST_DRAWN.bit_length())]


def draw_tiles(canvas: Canvas, grid: Grid, tiles: Iterable[Shown]) -> None:
    for tile in tiles:
        _draw_tile(canvas, grid.rect(tile.x, tile.y).inset(grid.cell_w * 0.05), tile)
    canvas.preload(_TILES, grid.rect(0, 0).inset(grid.cell_w * 0.05))


def grid_of(board: Rect, size: int) -> Grid:
    inner = board.inset(6)
    return Grid(inner.x, inner.y, inner.w / size, inner.h / size)


def _draw_tile(canvas: Canvas, rect: Rect, tile: Shown) -> None:
    drawn = int(tile.sprite) <= _LARGEST_DRAWN
    sprite = f"tile-{tile.sprite if drawn else 'blank'}"
    canvas.sprite(sprite, rect, zoom=tile.zoom, alpha=tile.alpha)
    if not drawn:
        style = canvas.fitted(tile.sprite, FIGURE.sized(round(rect.w * 0.33)), rect.w * 0.82)
        canvas.text(tile.sprite, rect.cx, rect.y + rect.h * 0.47, style, "gold", "centre")


def draw_bed(canvas: Canvas, size: int, board: Rect) -> None:
    grid = grid_of(board, size)
    for y in range(size):
        for x in range(size):
            canvas.box(grid.rect(x, y).inset(grid.cell_w * 0.06), "#2C2044", grid.cell_w * 0.15)
