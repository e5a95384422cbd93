"""The ghosts' shortest ways from the gates to the seedling, found by tcod."""

from functools import lru_cache

import numpy as np
import tcod.path
from numpy.typing import NDArray

from components.hedge import POND, ROCK, Defence, Garden, Troop, Way
from levels.hedge.ghosts import GHOSTS

UNREACHED = np.iinfo(np.int32).max
STEPS = ((0, -1), (0, 1), (-1, 0), (1, 0))  # the order in which tcod prefers equally good steps


def walkable(garden: Garden, hedges: frozenset[int]) -> NDArray[np.int8]:
    """1 for each cell that a ghost can walk on and 0 for the rest, indexed [y, x]."""
    cells = np.array([mark not in (ROCK, POND) for mark in garden.ground], np.int8)
    cells[list(hedges)] = 0
    return cells.reshape(garden.height, garden.width)


def distances(cost: NDArray[np.int8], goals: int | NDArray[np.int64]) -> NDArray[np.int32]:
    """The steps from each cell to the nearest goal, or `UNREACHED`."""
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=1, diagonal=0))
    finder.distance.flat[goals] = 0
    finder.rebuild_frontier()
    finder.resolve()
    return finder.distance


@lru_cache(maxsize=256)
def ways(garden: Garden, hedges: frozenset[int]) -> tuple[Way, ...]:
    """The way from each gate, open or not. It is empty for a gate that is shut off."""
    left = distances(walkable(garden, hedges), garden.seedling)
    return tuple(_downhill(left, gate.cell) for gate in garden.gates)


def way_of(defence: Defence, gate: int, slips: bool = False) -> Way:
    """A ghost's way from a gate. One that slips may cross a single hedge that has no lantern."""
    if not slips:
        return ways(defence.garden, defence.hedges)[gate]
    lit = {lamp.cell for lamp in defence.lamps}
    short_cuts = _short_cuts(defence.garden, defence.hedges, gate)
    gap = next((cell for cell in short_cuts if cell not in lit), None)
    return ways(defence.garden, defence.hedges - {gap})[gate]


def gaps(defence: Defence, troops: tuple[Troop, ...]) -> list[int]:
    """The hedges that these troops would slip through."""
    slipping = (way_of(defence, troop.gate, GHOSTS[troop.kind].slips) for troop in troops)
    return sorted(defence.hedges.intersection(cell for way in slipping for cell in way))


@lru_cache(maxsize=64)
def _short_cuts(garden: Garden, hedges: frozenset[int], gate: int) -> tuple[int, ...]:
    """The hedges whose removal would shorten a gate's way, the best first."""
    cost, start = walkable(garden, hedges), garden.gates[gate].cell
    walked, left = distances(cost, start), distances(cost, garden.seedling)
    through = (_least_beside(walked) + 2 + _least_beside(left)).ravel().tolist()
    shorter = (cell for cell in hedges if through[cell] < left.flat[start])
    return tuple(sorted(shorter, key=lambda cell: (through[cell], cell)))


def _least_beside(values: NDArray[np.int32]) -> NDArray[np.int64]:
    wide = np.pad(values.astype(np.int64), 1, constant_values=UNREACHED)
    return np.minimum.reduce([wide[:-2, 1:-1], wide[2:, 1:-1], wide[1:-1, :-2], wide[1:-1, 2:]])  # type: ignore[no-any-return]


def _downhill(left: NDArray[np.int32], start: int) -> Way:
    if left.flat[start] == UNREACHED:
        return ()
    width = left.shape[1]
    way = tcod.path.hillclimb2d(left, divmod(start, width), True, False)
    return tuple((way[:, 0] * width + way[:, 1]).tolist())
