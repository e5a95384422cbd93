"""The lantern's falloff, as a small image that is stretched over the lit cells alone."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.views.dungeon.terrain import Patch
from levels.dungeon.layout import Mask, grown

_DOTS = 9  # to a cell
_REACH = 40  # cells
# At each distance in cells: red, green, blue and alpha. It ends near remembered stone.
_STOPS = {
    0.6: (90, 28, 32, 0),
    2.4: (74, 24, 40, 61),
    4.7: (38, 18, 44, 150),
    7.0: (26, 20, 44, 196),
    9.0: (22, 22, 46, 208),
}


class Lantern:
    def __init__(self, patch: Patch) -> None:
        floor, faces, caps = patch.surfaces(lit_only=True)
        thirds = caps | (floor | faces).repeat(3, axis=0).repeat(3, axis=1)
        self._lit: Mask = grown(thirds.repeat(_DOTS // 3, axis=0).repeat(_DOTS // 3, axis=1))
        self._patch = patch
        rows, columns = (np.flatnonzero(self._lit.any(axis=axis)) for axis in (1, 0))
        self._bounds = columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0]

    def draw(self, canvas: Canvas, grid: Grid, x: float, y: float) -> None:
        patch, (height, width) = self._patch, self._lit.shape
        left = max(0, round((_REACH - (x + 0.5 - patch.left)) * _DOTS))
        top = max(0, round((_REACH - (y + 0.5 - patch.top)) * _DOTS))

        def shade() -> Image.Image:
            dots = _falloff()[top : top + height, left : left + width].copy()
            dots[..., 3] *= self._lit[: dots.shape[0], : dots.shape[1]]
            return Image.fromarray(dots)

        corner, dot = grid.rect(patch.left, patch.top), grid.cell_w / _DOTS
        bounds = Rect(*(int(length) * dot for length in self._bounds)).moved(corner.x, corner.y)
        with canvas.clipped(bounds):
            whole = Rect(corner.x, corner.y, width * dot, height * dot)
            canvas.image("lantern", (self, left, top), shade, whole)


@cache
def _falloff() -> NDArray[np.uint8]:
    along = (np.arange(_REACH * _DOTS) + 0.5) / _DOTS
    distance = np.hypot(along[:, None], along)
    channels = zip(*_STOPS.values(), strict=True)
    quarter = np.dstack([np.interp(distance, list(_STOPS), values) for values in channels])
    half = np.concatenate([quarter[::-1], quarter]).astype(np.uint8)
    return np.concatenate([half[:, ::-1], half], axis=1)
