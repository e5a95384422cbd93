"""A level as plain values, and distances across one. Arrays are indexed [y, x]."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import tcod.path
from numpy.typing import NDArray

Cell = tuple[int, int]  # x, y
Mask = NDArray[np.bool_]
Distances = NDArray[np.int32]

UNREACHABLE = np.iinfo(np.int32).max


class Layout(NamedTuple):
    terrain: NDArray[np.uint8]
    start: Cell
    items: list[tuple[Cell, str]]
    ghosts: list[Cell]
    doors: list[tuple[Cell, bool]]  # and whether each is open
    footprints: list[Cell]


def distances(cost: Mask | NDArray[np.uint8], sources: Iterable[Cell]) -> Distances:
    """Steps from the nearest source. A cell of cost 0 cannot be entered."""
    found = np.full(cost.shape, UNREACHABLE, dtype=np.int32)
    for x, y in sources:
        found[y, x] = 0
    tcod.path.dijkstra2d(found, cost.view(np.uint8), 1, None, out=found)
    return found


def cells_of(mask: Mask) -> list[Cell]:
    ys, xs = np.nonzero(mask)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def grown(mask: Mask) -> Mask:
    """The mask and every cell that touches it, corners too."""
    tall = mask.copy()
    tall[1:] |= mask[:-1]
    tall[:-1] |= mask[1:]
    wide = tall.copy()
    wide[:, 1:] |= tall[:, :-1]
    wide[:, :-1] |= tall[:, 1:]
    return wide


def room_floor(floor: Mask) -> Mask:
    """The floor that is part of some 2x2 block of floor. The rest is corridor."""
    block = floor[:-1, :-1] & floor[1:, :-1] & floor[:-1, 1:] & floor[1:, 1:]
    rooms = np.zeros_like(floor)
    for rows in (slice(None, -1), slice(1, None)):
        for columns in (slice(None, -1), slice(1, None)):
            rooms[rows, columns] |= block
    return rooms
