"""Stamping the rooms of set_pieces.toml over a carved floor."""

import tomllib
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from components.dungeon import LETTERS, TOOLS, WALL, Cell
from levels.dungeon.layout import Mask, cells_of
from levels.rng import Rng

_NAMES = {ord(letter): name for name, letter in LETTERS.items()}
_FLOOR_A_ROOM = 220  # cells; a smaller level gets none
_TRIES = 8


def stamp_set_pieces(
    rng: Rng, floor: Mask, region: str, most: int
) -> tuple[Mask, list[tuple[Cell, str]]]:
    """Stamp up to `most` drawn rooms onto `floor`, and return their cells and their contents."""
    taken, things = np.zeros_like(floor), []
    plans = list(plans_of(region))
    rng.shuffle(plans)
    for plan in plans[: min(most, int(floor.sum()) // _FLOOR_A_ROOM)]:
        plan = plan[:, :: rng.choice((1, -1))]
        if not (corner := _site(rng, floor, taken, plan.shape)):
            continue
        (left, top), (height, width) = corner, plan.shape
        site = np.s_[top : top + height, left : left + width]
        floor[site], taken[site] = plan != WALL, True
        for x, y in cells_of((plan != WALL) & (plan != ord("."))):
            things.append(((left + x, top + y), _NAMES.get(plan[y, x]) or rng.choice(TOOLS)))
    return taken, things


@cache
def plans_of(region: str) -> tuple[NDArray[np.uint8], ...]:
    rooms = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))["room"]
    plans = (room["plan"].encode().split() for room in rooms if region in room["regions"])
    return tuple(np.array([list(row) for row in plan], dtype=np.uint8) for plan in plans)


def _site(rng: Rng, floor: Mask, taken: Mask, shape: tuple[int, ...]) -> Cell | None:
    """Choose a room's top left cell: of a few that join the floor, the one that covers least."""
    (height, width), covered = shape, {}
    if floor.shape[0] < height + 4 or floor.shape[1] < width + 4:
        return None
    for _ in range(_TRIES):
        x = 1 + 2 * rng.below((floor.shape[1] - width) // 2)
        y = 1 + 2 * rng.below((floor.shape[0] - height) // 2)
        site = np.s_[y : y + height, x : x + width]
        if not taken[site].any() and floor[site].sum() > width:
            covered[x, y] = int(floor[site].sum())
    return min(covered, key=covered.__getitem__, default=None)
