"""A best-first search for a way to the key and then the door that meets no ghost or hazard."""

import heapq
import math
from collections import Counter
from itertools import count
from typing import NamedTuple

from components.dungeon import FLOOR, Cell
from levels.dungeon.generator1.ghosts import foreseen, reach_of, rest_period
from levels.dungeon.ground import Ground
from levels.dungeon.layout import STEPS, UNREACHABLE, Haunt, Layout, apart, distances, neighbours

CHECK_BUDGET = 250  # positions: no more than the earliest midnight, so any way is out by then
_HAZARDS = ("poison", "radioactivity", "idol")
_A_STEP_LEFT, _A_VISIT = 2, 3  # what counts against a position; each turn gone by counts 1 for it


class _Position(NamedTuple):
    cell: Cell
    heading: Cell
    turn: int
    has_key: bool
    haunts: tuple[Haunt, ...]


def is_fair(layout: Layout) -> bool:
    """Whether the key and then the door can be reached with no item, hazard or ghost touched."""
    floor = layout.terrain == FLOOR
    ground, cost = Ground(floor), floor.astype("uint8")
    for (x, y), name in layout.things:
        cost[y, x] &= name not in _HAZARDS
    keys, doors = ([c for c, n in layout.things if n == name] for name in ("key", "locked door"))
    to_door = distances(cost, doors)
    to_key = distances(cost, {(x, y): to_door.item(y, x) for x, y in keys if cost[y, x]})
    period = math.lcm(*(rest_period(ghost) for _, ghost in layout.haunts))
    # Each holds a rank, an order, the visits that the rank counts, and a move yet to be answered.
    waiting: list[tuple[int, int, int, int, _Position]] = []
    tried, visits, order = set[object](), Counter[tuple[Cell, bool]](), count(0, -1)
    now = _Position(layout.start, (0, 0), 0, False, tuple(layout.haunts))
    for _ in range(CHECK_BUDGET):
        for move, to in (("wait", now.cell), *neighbours(now.cell, cost.shape).items()):
            turn, has_key = now.turn + 1, now.has_key or to in keys
            left = (to_door if has_key or not keys else to_key).item(to[::-1])
            is_safe = (move == "wait" or cost.item(to[::-1])) and not any(
                apart(cell, to) <= reach_of(ghost, turn) for cell, ghost in now.haunts
            )
            if (not left) if to in doors else (is_safe and left < UNREACHABLE):
                step = _Position(to, STEPS.get(move, now.heading), turn, has_key, now.haunts)
                been = _A_VISIT * visits[to, has_key]
                rank = _A_STEP_LEFT * left - now.turn + been
                heapq.heappush(waiting, (rank, next(order), been, left, step))
        while True:
            if not waiting:
                return False
            rank, _, been, left, step = heapq.heappop(waiting)
            if not left:
                return True
            to, heading, turn, has_key, haunts = step
            if since := _A_VISIT * visits[to, has_key] - been:
                heapq.heappush(waiting, (rank + since, next(order), been + since, left, step))
                continue
            haunts = tuple(foreseen(h, turn, to, heading, has_key, ground) for h in haunts)
            if (seen := (to, has_key, turn % period, *(h.cell for h in haunts))) not in tried:
                break
        now = step._replace(haunts=haunts)
        tried.add(seen)
        visits[to, has_key] += 1
    return False
