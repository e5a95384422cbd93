"""The maze in the dark: only the patch of it that the lantern lights."""

import math

from PIL import Image, ImageChops, ImageFilter

from components.chase import WIDTH
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid
from game.ui.drawing.picture import Picture
from game.ui.drawing.picture_cache import picture_cache
from levels.chase.ways import LANTERN_REACH

_REACH = LANTERN_REACH + 1  # cells, with room for the edge of the light to fade
_SIDE = 2 * _REACH + 1
_GRAIN = 3  # pixels to a cell, in the mask that is blurred


def draw_lit_patch(
    canvas: Canvas, grid: Grid, maze: Picture, cell: int, lit: frozenset[int]
) -> None:
    (y, x), size = divmod(cell, WIDTH), maze.size[0] // WIDTH
    left, top = x - _REACH, y - _REACH

    def patch() -> Image.Image:
        mask = Image.new("L", (_SIDE, _SIDE))
        for row, column in (divmod(each, WIDTH) for each in lit):
            dimness = math.hypot(column - x, row - y) / (_REACH + 1)
            mask.putpixel((column - left, row - top), round(255 * max(0.15, 1 - dimness**2)))
        mask = mask.resize((_SIDE * _GRAIN,) * 2, Image.Resampling.NEAREST)
        mask = mask.filter(ImageFilter.BoxBlur(0.7))
        box = left * size, top * size, (left + _SIDE) * size, (top + _SIDE) * size
        image = _decoded(maze).crop(box)
        light = mask.resize(image.size, Image.Resampling.BILINEAR)
        image.putalpha(ImageChops.darker(light, image.getchannel("A")))
        return image

    rect = grid.rect(left, top)._replace(w=_SIDE * grid.cell_w, h=_SIDE * grid.cell_h)
    canvas.image("chase lantern", (maze, cell), patch, rect)


@picture_cache(1)
def _decoded(maze: Picture) -> Image.Image:
    return maze.image.copy()
