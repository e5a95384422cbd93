"""A whole level: its floor, then the start, the door, the key, the ghost and the items."""

from itertools import count

import numpy as np

from components.dungeon import FLOOR, HAZARDS, LETTERS, ROCK, WALL
from levels.dungeon.halls import carve_halls
from levels.dungeon.layout import (
    UNREACHABLE,
    Cell,
    Distances,
    Layout,
    Mask,
    cells_of,
    distances,
    grown,
    room_floor,
)
from levels.rng import Rng

GHOST_HEAD_START = 20


def generate(seed: int, level: int, width: int, height: int) -> Layout:
    attempts = (Rng(seed, "dungeon", level, attempt) for attempt in count())
    layouts = (_furnish(rng, carve_halls(rng, width, height), level) for rng in attempts)
    return next(layout for layout in layouts if layout)


def _furnish(rng: Rng, floor: Mask, level: int) -> Layout | None:
    """None when this floor cannot hold a fair level."""
    free = room_floor(floor)
    start = _take(rng, free, free)
    from_start = distances(floor, [start])
    far = free & (from_start >= GHOST_HEAD_START)
    thresholds = far & _below_a_doorway(floor)
    if not thresholds.any() or far.sum() < 3 or (from_start[floor] == UNREACHABLE).any():
        return None
    threshold = _take(rng, free, thresholds)
    ghost = _take(rng, free, far & free)
    detour = np.minimum(from_start, distances(floor, [threshold]))
    key = _take(rng, free, _far_third(detour, free))
    kinds = [kind for kind in LETTERS if kind != "key"] + [*HAZARDS] * min(level - 1, 4)
    items = [(key, "key"), *((_take(rng, free, free), kind) for kind in kinds)]

    safe = floor.copy()
    for (x, y), kind in items:
        safe[y, x] = kind not in HAZARDS
    safely = distances(safe, [start])
    if any(safely[y, x] == UNREACHABLE for x, y in (key, threshold)):
        return None
    terrain = np.where(floor, FLOOR, np.where(grown(floor), WALL, ROCK)).astype(np.uint8)
    x, y = threshold
    terrain[y - 2, x - 1 : x + 2] = WALL
    return Layout(terrain, start, items, [ghost], [((x, y - 1), False)], [])


def _take(rng: Rng, free: Mask, among: Mask) -> Cell:
    x, y = rng.choice(cells_of(among))
    free[y, x] = False
    return x, y


def _far_third(distance: Distances, free: Mask) -> Mask:
    return free & (distance >= int(distance[free].max()) * 2 // 3)


def _below_a_doorway(floor: Mask) -> Mask:
    """Cells under a stretch of north wall that is three cells wide and two thick."""
    solid = ~(floor[:, :-2] | floor[:, 1:-1] | floor[:, 2:])
    found = np.zeros_like(floor)
    found[2:, 1:-1] = solid[:-2] & solid[1:-1] & floor[2:, :-2] & floor[2:, 2:]
    return found
