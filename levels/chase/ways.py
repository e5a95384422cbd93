"""The ways through a maze: each cell's exits, tcod's distances, and what a lantern lights."""

from functools import lru_cache

import numpy as np
import tcod

from components.chase import FLOOR, HEIGHT, WALL, WIDTH
from components.grid import DIRECTIONS

OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
FAR = 255  # the distance of a cell that is not floor
LANTERN_REACH = 7  # cells
_TURNING_BACK = 9  # steps


class Ways:
    """A maze's exits, distances and lines of sight, each worked out once."""

    def __init__(self, maze: bytes) -> None:
        cells = np.frombuffer(maze, np.uint8).reshape(HEIGHT, WIDTH)
        self.floor = [cell for cell, kind in enumerate(maze) if kind == FLOOR]
        self.exits: list[dict[str, int]] = [{} for _ in maze]  # by direction, the next cell
        for cell in self.floor:
            y, x = divmod(cell, WIDTH)
            for name, step in DIRECTIONS.items():
                if maze[beside := (y + step.dy) * WIDTH + (x + step.dx) % WIDTH] == FLOOR:
                    self.exits[cell][name] = beside
        self.tunnels = {cell for cell in self.floor if self._is_in_a_tunnel(cell)}
        self._cost = np.tile(cells == FLOOR, 3).astype(np.int8)  # thrice, so that tunnels lead on
        self._is_clear = cells != WALL
        self._distances: dict[tuple[int, int | None], bytes] = {}
        self._lit: dict[int, frozenset[int]] = {}
        self._nearest: dict[tuple[int, int], int] = {}

    def distances(self, goal: int, behind: int | None = None) -> bytes:
        """The steps between each cell and `goal`. A ghost is slow to go by the cell `behind` it."""
        if (goal, behind) not in self._distances:
            cost = self._cost.copy()
            if behind is not None:
                cost[behind // WIDTH, behind % WIDTH :: WIDTH] = _TURNING_BACK
            finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=1, diagonal=0))
            for x in range(goal % WIDTH, 3 * WIDTH, WIDTH):
                finder.add_root((goal // WIDTH, x))
            finder.resolve()
            steps = finder.distance[:, WIDTH:-WIDTH].clip(max=FAR)
            self._distances[goal, behind] = steps.astype(np.uint8).tobytes()
        return self._distances[goal, behind]

    def lit_from(self, cell: int) -> frozenset[int]:
        if cell not in self._lit:
            at = divmod(cell, WIDTH)
            algorithm = tcod.constants.FOV_PERMISSIVE_8
            seen = tcod.map.compute_fov(self._is_clear, at, LANTERN_REACH, algorithm=algorithm)
            self._lit[cell] = frozenset(np.flatnonzero(seen).tolist())
        return self._lit[cell]

    def nearest_floor(self, x: int, y: int) -> int:
        point = x, y = max(0, min(WIDTH - 1, x)), max(0, min(HEIGHT - 1, y))
        if point not in self._nearest:
            self._nearest[point] = min(
                self.floor, key=lambda cell: abs(cell % WIDTH - x) + abs(cell // WIDTH - y)
            )
        return self._nearest[point]

    def next_corner(self, cell: int, heading: str) -> int:
        """The first cell that has a side opening, straight on from this one and including it."""
        while len(exits := self.exits[cell]) == 2 and {heading, OPPOSITE[heading]} == exits.keys():
            cell = exits[heading]
        return cell

    def _is_in_a_tunnel(self, cell: int) -> bool:
        y, x = divmod(cell, WIDTH)
        to_the_edge = range(x + 1) if x < WIDTH // 2 else range(x, WIDTH)
        return all(self.exits[y * WIDTH + n].keys() == {"left", "right"} for n in to_the_edge)


@lru_cache(6)
def ways_of(maze: bytes) -> Ways:
    return Ways(maze)
