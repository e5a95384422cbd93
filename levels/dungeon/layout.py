"""A level as plain values, and distances across one. Arrays are indexed [y, x]."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
import tcod.constants
import tcod.map
import tcod.path
from numpy.typing import NDArray

from components.dungeon import Cell, Ghost
from components.grid import DIRECTIONS

Mask = NDArray[np.bool_]
Costs = NDArray[np.uint8]  # the cost of entering each cell; 0 bars it
Distances = NDArray[np.int32]

UNREACHABLE = int(np.iinfo(np.int32).max)
STEPS = {move: (step.dx, step.dy) for move, step in DIRECTIONS.items()}


class Haunt(NamedTuple):
    """A ghost and the cell that it is on."""

    cell: Cell
    ghost: Ghost


class Layout(NamedTuple):
    """A level before it is put into the world."""

    region: str
    terrain: NDArray[np.uint8]
    start: Cell
    things: list[tuple[Cell, str]]  # items and fixtures, by name
    haunts: list[Haunt]
    footprints: list[Cell]
    midnight: int | None = None


def distances(cost: Mask | Costs, sources: Iterable[Cell] | Mapping[Cell, int]) -> Distances:
    """The cost of the cheapest path to every cell from the nearest source, by tcod.

    If `sources` is a mapping, it gives each source a distance to start from.
    """
    graph = tcod.path.SimpleGraph(cost=cost.view(np.uint8), cardinal=1, diagonal=0)
    finder = tcod.path.Pathfinder(graph)
    found: Distances = finder.distance
    for x, y in sources:
        found[y, x] = sources[x, y] if isinstance(sources, Mapping) else 0
    finder.rebuild_frontier()
    finder.resolve()
    return found


def field_of_view(floor: Mask, eye: Cell, radius: int) -> tuple[Mask, Cell]:
    """The cells visible from `eye`, as a square mask round it and that square's top left cell."""
    x, y = eye
    left, top = max(0, x - radius), max(0, y - radius)
    square = floor[top : y + radius + 1, left : x + radius + 1]
    algorithm = tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    seen = tcod.map.compute_fov(square, (y - top, x - left), radius, algorithm=algorithm)
    return seen, (left, top)


def cells_of(mask: Mask) -> list[Cell]:
    ys, xs = np.nonzero(mask)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def apart(a: Cell, b: Cell) -> int:
    """The steps between two cells if there were no walls."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def neighbours(cell: Cell, shape: tuple[int, ...]) -> dict[str, Cell]:
    """The cells a step away that lie on the map, by direction."""
    (x, y), (height, width) = cell, shape
    return {
        move: (x + dx, y + dy)
        for move, (dx, dy) in STEPS.items()
        if 0 <= x + dx < width and 0 <= y + dy < height
    }


def downhill(remaining: Distances, cell: Cell) -> str:
    """The direction of the neighbouring cell with the least distance. Ties go by `STEPS`."""
    beside = neighbours(cell, remaining.shape)
    return min(beside, key=lambda move: remaining.item(beside[move][::-1]), default="wait")


def ray(start: Cell, step: Cell, length: int, shape: tuple[int, ...]) -> list[Cell]:
    """The cells in a line beyond `start`, as far as the map goes."""
    line = [(start[0] + step[0] * n, start[1] + step[1] * n) for n in range(1, length + 1)]
    return [(x, y) for x, y in line if 0 <= x < shape[1] and 0 <= y < shape[0]]


def end_of_run(floor: Mask, start: Cell, step: Cell, length: int) -> Cell:
    """The last floor cell in a straight line, before any wall."""
    for x, y in ray(start, step, length, floor.shape):
        if not floor[y, x]:
            break
        start = x, y
    return start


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
