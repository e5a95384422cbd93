"""The part of a level that is near the screen, sorted into floors, brick faces and caps."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.dungeon import FLOOR, PILLAR, ROCK, WALL, Sight
from components.scene import Scene
from levels.dungeon.layout import Mask, grown

WHOLE = 0b111_111_111
Thirds = NDArray[np.int_]  # for each cell, a bit for each of its nine parts, row by row


class Patch(NamedTuple):
    """The cells near the screen, as masks of floors and walls that start at `left`, `top`.

    A wall with floor to its south shows a brick face.
    """

    left: int
    top: int
    cells: NDArray[np.uint8]
    footprints: NDArray[np.uint8]
    floor: Mask
    faces: Mask
    caps: Thirds
    lit: Thirds


def cut_patch(scene: Scene, left: int, top: int, width: int, height: int) -> Patch:
    sight: Sight = scene.detail

    def cut(cells: bytes, outside: int) -> NDArray[np.uint8]:
        whole = np.frombuffer(cells, dtype=np.uint8).reshape(scene.height, scene.width)
        inside = whole[max(0, top) : max(0, top + height), max(0, left) : max(0, left + width)]
        part = np.full((height, width), outside, dtype=np.uint8)
        y, x = max(0, -top), max(0, -left)
        part[y : y + inside.shape[0], x : x + inside.shape[1]] = inside
        return part

    cells, lit = cut(sight.terrain, ROCK), cut(sight.lit, 0) > 0
    floor, wall = (cells == FLOOR) | (cells == PILLAR), cells == WALL
    faces = wall & beside(floor, 0, 1)
    # True rock never touches floor, so an unseen cell that does may be floor, and gets no cap.
    solid = (wall & ~faces) | ((cells == ROCK) & beside(wall, 0, 1) & ~grown(floor))
    lit_floor = floor & lit
    lit_faces = faces & lit & beside(lit_floor, 0, 1)
    caps = _caps(solid, wall, floor, faces)
    lit_caps = _caps(solid, wall, lit_floor, lit_faces)
    lit_thirds = np.where(lit_floor | lit_faces, WHOLE, lit_caps)
    return Patch(left, top, cells, cut(sight.footprints, 0), floor, faces, caps, lit_thirds)


def beside(mask: Mask, dx: int, dy: int) -> Mask:
    """The mask shifted, so that each cell holds the value of its neighbour at `dx`, `dy`."""
    height, width = mask.shape
    padded = np.zeros((height + 2, width + 2), dtype=np.bool_)
    padded[1:-1, 1:-1] = mask
    return padded[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width]


def _caps(solid: Mask, wall: Mask, floor: Mask, faces: Mask) -> Thirds:
    """Which ninths of each solid cell get a wall top: those beside a floor or a brick face."""
    bare = floor | faces
    near = {(dx, dy): beside(bare, dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)}
    caps: Thirds = 0b111 * (wall & beside(floor, 0, -1))
    for bit, (dx, dy) in enumerate(near):
        caps |= (1 << bit) * (solid & (near[dx, 0] | near[0, dy] | near[dx, dy]))
    return caps
