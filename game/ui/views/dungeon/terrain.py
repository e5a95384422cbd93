"""Floors and walls. A wall with floor to its south shows a brick face; caps rim the rest."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from components.dungeon import FLOOR, PILLAR, ROCK, WALL, Sight
from components.scene import Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid
from game.ui.drawing.picture import Picture
from game.ui.drawing.sprites import symbol_picture
from levels.dungeon.layout import Mask, cells_of

_SIDES = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}


class Patch(NamedTuple):
    """The part of a level that is near the screen. Arrays start at cell `left`, `top`."""

    left: int
    top: int
    cells: NDArray[np.uint8]
    lit: Mask
    footprints: NDArray[np.uint8]

    @property
    def floor(self) -> Mask:
        floor: Mask = (self.cells == FLOOR) | (self.cells == PILLAR)
        return floor

    def surfaces(self, lit_only: bool) -> tuple[Mask, Mask, NDArray[np.bool_]]:
        """The floor, the brick faces, and the caps at three to a cell each way."""
        floor, wall = self.floor, self.cells == WALL
        faces = wall & _shifted(floor, 0, 1)
        solid = (wall & ~faces) | ((self.cells == ROCK) & _shifted(wall, 0, 1))
        if lit_only:
            floor = floor & self.lit
            faces = faces & _shifted(floor, 0, 1) & self.lit
        bare = floor | faces
        caps = np.zeros((3 * floor.shape[0], 3 * floor.shape[1]), dtype=np.bool_)
        for dy in (-1, 0, 1):
            for dx in (-1, 0, 1):
                beside = _shifted(bare, dx, 0) | _shifted(bare, 0, dy) | _shifted(bare, dx, dy)
                caps[dy + 1 :: 3, dx + 1 :: 3] = solid & beside
            caps[::3, dy + 1 :: 3] |= wall & _shifted(floor, 0, -1)
        return floor, faces, caps


def cut_patch(scene: Scene, left: int, top: int, width: int, height: int) -> Patch:
    sight: Sight = scene.detail

    def cut(cells: bytes, outside: int) -> NDArray[np.uint8]:
        whole = np.frombuffer(cells, dtype=np.uint8).reshape(scene.height, scene.width)
        inside = whole[max(0, top) : max(0, top + height), max(0, left) : max(0, left + width)]
        part = np.full((height, width), outside, dtype=np.uint8)
        y, x = max(0, -top), max(0, -left)
        part[y : y + inside.shape[0], x : x + inside.shape[1]] = inside
        return part

    return Patch(
        left, top, cut(sight.terrain, ROCK), cut(sight.lit, 0) > 0, cut(sight.footprints, 0)
    )


def draw_surfaces(canvas: Canvas, grid: Grid, patch: Patch, light: str) -> None:
    """`light` is "seen" for all that is known, or "lit" for what the lantern reaches."""
    floor, faces, caps = patch.surfaces(lit_only=light == "lit")
    side = round(grid.cell_w * canvas.scale)
    under_face = _shifted(patch.cells == WALL, 0, -1)
    tiles: dict[tuple[int, int], tuple[str, ...]] = {}
    for x, y in cells_of(floor):
        roll = _roll(x + patch.left, y + patch.top)
        tiles[x, y] = (f"floor-{light}-{roll % 5}", *["wall-shadow"] * int(under_face[y, x]))
    for x, y in cells_of(faces):
        tiles[x, y] = (f"wall-{light}-{int(_roll(x + patch.left, y + patch.top) % 7 == 0)}",)
    rims = caps.reshape(floor.shape[0], 3, floor.shape[1], 3).transpose(0, 2, 1, 3)
    rim_codes = rims.reshape(*floor.shape, 9) @ (1 << np.arange(9))
    for x, y in cells_of(floor | faces | (rim_codes > 0)):
        picture = _tile(tiles.get((x, y), ()), int(rim_codes[y, x]), light, side)
        canvas.picture(picture, grid.rect(x + patch.left, y + patch.top))


def draw_fog_edges(canvas: Canvas, grid: Grid, patch: Patch) -> None:
    """Known ground fades out towards cells that have not been seen."""
    unknown = (patch.cells == ROCK) & ~_shifted(patch.cells == WALL, 0, 1)
    floor, faces, _ = patch.surfaces(lit_only=False)
    for (dx, dy), angle in _SIDES.items():
        for x, y in cells_of((floor if dy else floor | faces) & _shifted(unknown, dx, dy)):
            canvas.sprite(
                "fog-edge", grid.rect(x + patch.left, y + patch.top), angle=angle, alpha=0.85
            )


def _shifted(mask: Mask, dx: int, dy: int) -> Mask:
    """For each cell, the mask's value at the cell that is this far from it."""
    height, width = mask.shape
    padded = np.zeros((height + 2, width + 2), dtype=np.bool_)
    padded[1:-1, 1:-1] = mask
    return padded[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width]


def _roll(x: int, y: int) -> int:
    return (x * 73856093 ^ y * 19349663) >> 5


@lru_cache(maxsize=512)
def _tile(symbols: tuple[str, ...], rim: int, light: str, side: int) -> Picture:
    """A whole cell as one picture, because software GL pays for every layer."""
    image = Image.new("RGBA", (side, side))
    for symbol in symbols:
        image.alpha_composite(symbol_picture(symbol, side, side).image)
    edges = [round(side * third / 3) for third in range(4)]
    for index in range(9):
        if rim >> index & 1:
            (x, right), (y, bottom) = edges[index % 3 :][:2], edges[index // 3 :][:2]
            cap = symbol_picture(f"wall-cap-{light}", right - x, bottom - y)
            image.alpha_composite(cap.image, (x, y))
    return Picture(image)
