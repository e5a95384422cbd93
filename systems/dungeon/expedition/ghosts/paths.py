"""The ghosts' paths and straight lines across a level. The paths come from tcod."""

from collections.abc import Set
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from components.dungeon import Cell, Fading, Gate, Salt
from levels.dungeon.layout import UNREACHABLE, Distances, Mask, distances, neighbours, ray
from systems.dungeon.level import floor_of, placed
from systems.world import World

NO_PATH = 999  # steps. Released runs take a path of exactly this length for no path


class Path(NamedTuple):
    steps: int
    first_cells: tuple[Cell, ...] = ()  # each cell with which a shortest path can begin


class Paths:
    """Finds paths and lines of sight for ghosts, round this turn's salt and shut gates."""

    def __init__(self, world: World) -> None:
        self.salt = placed(world, Salt, Fading).keys()
        self.floor = floor_of(world)
        self.clear = _without(self.floor, placed(world, Gate, Fading).keys())  # to sight
        self.open = _without(self.clear, self.salt)  # to a ghost that walks

    def between(self, start: Cell, goal: Cell) -> Path:
        """The shortest path. With no way round salt or a gate, it leads up to them and stops."""
        path = self._over(self.open, start, goal)
        return self._over(self.floor, start, goal) if path.steps == NO_PATH else path

    def around(self, avoided: Cell, start: Cell, goal: Cell) -> Path:
        """The shortest path that keeps off one cell."""
        return self._over(_without(self.open, {avoided}), start, goal)

    def steps_over_floor(self, start: Cell, goal: Cell) -> int:
        """The steps between two cells, ignoring salt and gates, as a sound travels."""
        return int(_distance_map(self.floor.tobytes(), self.floor.shape[1], start)[goal[::-1]])

    def line_of_sight(self, eye: Cell, cell: Cell, length: int) -> Cell | None:
        """The direction of a cell that is in clear view along a row or a column."""
        heading = heading_to(eye, cell)
        is_in_line = (heading[0] == 0) != (heading[1] == 0)
        return heading if is_in_line and cell in run(self.clear, eye, heading, length) else None

    def _over(self, floor: Mask, start: Cell, goal: Cell) -> Path:
        if start == goal:
            return Path(0)
        to_goal = _distance_map(floor.tobytes(), floor.shape[1], goal)
        beside = {(x, y): to_goal.item(y, x) for x, y in neighbours(start, floor.shape).values()}
        nearest = min(beside.values(), default=UNREACHABLE)
        if nearest in (UNREACHABLE, NO_PATH):
            return Path(NO_PATH)
        firsts = [(x, y) for (x, y), n in beside.items() if n == nearest and self.open[y, x]]
        return Path(nearest + 1, tuple(firsts))


def heading_to(start: Cell, goal: Cell) -> Cell:
    """The direction from one cell to another, as -1, 0 or 1 on each axis."""
    dx, dy = goal[0] - start[0], goal[1] - start[1]
    return (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)


def run(floor: Mask, start: Cell, heading: Cell, length: int) -> list[Cell]:
    """The cells in a straight line beyond `start`, for as long as there is floor."""
    cells: list[Cell] = []
    for x, y in ray(start, heading, length, floor.shape) if heading != (0, 0) else ():
        if not floor[y, x]:
            break
        cells.append((x, y))
    return cells


def _without(floor: Mask, cells: Set[Cell]) -> Mask:
    floor = floor.copy() if cells else floor
    for x, y in cells:
        floor[y, x] = False
    return floor


@lru_cache(maxsize=12)  # all the hunters of a turn share one map
def _distance_map(floor: bytes, width: int, goal: Cell) -> Distances:
    return distances(np.frombuffer(floor, dtype=np.uint8).reshape(-1, width), [goal])
