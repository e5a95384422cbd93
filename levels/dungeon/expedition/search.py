"""A best-first search for a way out on which nothing touches the player."""

import heapq
from collections import Counter
from itertools import count

from levels.dungeon.expedition.chase import Moment, advance
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.ghosts import lane_of, threats_of
from levels.dungeon.expedition.spots import FAR, ROW, STRIDES, Bits, Flood, beside, gap, spots_in

CHECK_BUDGET = 280  # positions
A_LOCK = 80  # steps: more than it takes to cross a level
_A_STEP_LEFT, _A_VISIT = 1, 1  # what counts against a position
_NEAR = 13  # cells; positions that differ only in farther ghosts count as one
_MOVES = (0, *STRIDES.values())
_Way = list[tuple[Moment, int]]  # each spot to go to, after the moment in which to go there
_Trail = tuple["_Trail | None", Moment, int]


def baits(now: Moment) -> Bits:
    """The spots on which to stand to undo a lock: keys, snares, and the Ox's side of each stone."""
    found = now.keys | now.snares
    for ox in (ghost.at for ghost in now.ghosts if now.stones and ghost.kind == "ox"):
        for stone in spots_in(now.stones):
            stride = 1 if ox % ROW != stone % ROW else ROW
            is_beyond = ox % ROW > stone % ROW if stride == 1 else ox > stone
            found |= 1 << stone + (stride if is_beyond else -stride)
    return found


def locks_left(now: Moment, field: Field) -> int:
    """Estimate the steps that the remaining locks will take.

    A stone that the Ox is aiming at counts as half broken.
    """
    left = A_LOCK * now.locks.bit_count()
    for ghost in now.ghosts if now.stones else ():
        if ghost.kind == "ox" and ghost.mood == "aiming":
            end = [ghost.at, *lane_of(ghost, field)][-1]
            left -= A_LOCK // 2 * (now.stones >> end + ghost.facing & 1)
    return left


def find_way_out(
    start: Moment, field: Field, safe: Bits, door: int, last_turn: int, budget: int = CHECK_BUDGET
) -> _Way | None:
    """Find moves that undo the locks and reach `door` by `last_turn` untouched, or None.

    They keep to `safe` floor, and use no power, tool or relic.
    """
    floods: dict[Bits, Flood] = {}
    waiting: list[tuple[int, int, int, _Trail]] = []
    tried, visits, order = set[object](), Counter[tuple[int, Bits]](), count(0, -1)
    now, trail = start, None
    for _ in range(budget):
        locks, to_come = now.locks, locks_left(now, field)
        if not locks and beside(1 << now.at) >> door & 1:
            return _way_of((trail, now, door))
        if (goals := baits(now) & safe if locks else 1 << door) not in floods:
            floods[goals] = Flood(goals, safe)
        steps_to = floods[goals].steps_to
        free = safe & ~threats_of(now.ghosts, now.turn + 1, field) if now.turn < last_turn else 0
        for to in [now.at + by for by in _MOVES]:
            if free >> to & 1 and (steps := steps_to(to)) < FAR:
                been = _A_VISIT * visits[to, locks]
                rank = _A_STEP_LEFT * (to_come + steps) + been
                heapq.heappush(waiting, (rank, next(order), been, (trail, now, to)))
        while True:
            if not waiting:
                return None
            rank, _, been, trail = heapq.heappop(waiting)
            _, before, to = trail
            if since := _A_VISIT * visits[to, before.locks] - been:
                heapq.heappush(waiting, (rank + since, next(order), been + since, trail))
                continue
            now = advance(before, to, field)
            near = [ghost for ghost in now.ghosts if gap(ghost.at, to) <= _NEAR]
            position = to, now.turn % (2 * field.laws.rest), now.locks, *near
            if not now.touched and position not in tried:
                break
        tried.add(position)
        visits[to, before.locks] += not (before.stones and goals >> to & 1)  # bait may wait
    return None


def _way_of(trail: _Trail | None) -> _Way:
    way = []
    while trail:
        trail, before, to = trail
        way.append((before, to))
    return way[::-1]
