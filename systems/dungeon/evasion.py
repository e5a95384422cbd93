"""A best-first search for moves that get somewhere and meet no ghost."""

import heapq
import math
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from components.dungeon import Cell
from levels.dungeon.ground import Ground
from levels.dungeon.layout import STEPS, UNREACHABLE, Costs, Haunt, distances, neighbours
from systems.dungeon.haunting import advance, danger, period_of

# Given the stage of an errand and the cell just entered: its stage now, and about how many steps
# are left. None left means that it is done.
Errand = Callable[[int, Cell], tuple[int, int]]

_CLOSE = 2  # cells; a farther ghost cannot catch the player this turn


class Temper(NamedTuple):
    """The weights by which a search ranks positions. A lower total is tried sooner."""

    left: int  # for each step still to go, or its worth in hazards crossed
    turn: int  # for each turn gone by
    visit: int  # for each earlier visit to its cell
    is_direct: bool  # with no ghost close, only steps that gain ground are tried


# Finds short ways, so that searching afresh after each move still gets there.
BRISK = Temper(left=4, turn=3, visit=0, is_direct=True)
# Finds some way soonest: getting round a ghost means waiting for it, so later is better.
PATIENT = Temper(left=2, turn=-1, visit=3, is_direct=False)


class Moment(NamedTuple):
    """The player and the ghosts between two turns."""

    cell: Cell
    heading: Cell
    turn: int  # the turns played on this level
    has_key: bool
    haunts: tuple[Haunt, ...]

    def after(self, move: str, to: Cell, finds_key: bool, ground: Ground) -> "Moment":
        heading, turn = STEPS.get(move, self.heading), self.turn + 1
        has_key = self.has_key or finds_key
        haunts = [advance(haunt, turn, to, heading, has_key, ground) for haunt in self.haunts]
        return Moment(to, heading, turn, has_key, tuple(haunts))


class Way(NamedTuple):
    steps: list[tuple[Moment, str]]  # each move, after the moment in which it is made
    arrives: bool  # if not, it is the way that lasted longest


class _Step(NamedTuple):
    """A safe move. The ghosts' answer is worked out only if the search gets round to it."""

    before: Moment
    parent: "_Step | None"
    move: str
    to: Cell
    stage: int
    left: int
    toll: int  # what hazards have cost so far, beyond a step each


class Search(NamedTuple):
    ground: Ground
    cost: Costs
    keys: list[Cell]
    errand: Errand

    def run(self, start: Moment, temper: Temper, budget: int) -> Way:
        """Search for safe moves that finish the errand, trying at most `budget` positions."""
        waiting: list[tuple[int, int, int, _Step]] = []
        tried: set[object] = set()
        visits: dict[tuple[Cell, int], int] = {}
        order = count(0, -1)  # of equal steps, the latest is tried first
        period = math.lcm(*(period_of(ghost) for _, ghost in start.haunts))
        now, last, longest = start, None, None
        for _ in range(budget):
            for step in self._steps_from(now, last, temper.is_direct):
                been = visits.get((step.to, step.stage), 0) * temper.visit
                rank = temper.left * (step.left + step.toll) + temper.turn * now.turn + been
                heapq.heappush(waiting, (rank, next(order), been, step))
            while True:
                if not waiting:
                    return _way_to(longest, False)
                rank, _, been, last = heapq.heappop(waiting)
                before, _, move, to, stage, left, _ = last
                if not left:
                    return _way_to(last, True)
                if since := visits.get((to, stage), 0) * temper.visit - been:
                    heapq.heappush(waiting, (rank + since, next(order), been + since, last))
                    continue
                now = before.after(move, to, to in self.keys, self.ground)
                position = (to, stage, now.turn % period, *[haunt.cell for haunt in now.haunts])
                if position not in tried:
                    break
            tried.add(position)
            visits[to, stage] = visits.get((to, stage), 0) + 1
            longest = last if not longest or before.turn > longest.before.turn else longest
        return _way_to(longest, False)

    def _steps_from(self, now: Moment, last: _Step | None, is_direct: bool) -> list[_Step]:
        (x, y), steps = now.cell, []
        near = [h for h in now.haunts if abs(h.cell[0] - x) + abs(h.cell[1] - y) <= _CLOSE]
        deadly = danger(near, now.turn + 1, self.ground)
        stage_now, toll = (last.stage, last.toll) if last else (0, 0)
        most = last.left if last and is_direct and not near else UNREACHABLE
        for move, to in (("wait", now.cell), *neighbours(now.cell, self.cost.shape).items()):
            price = self.cost.item(to[1], to[0]) if move != "wait" else 1
            if not price:
                continue
            leaves = not self.ground.floor.item(to[1], to[0])  # by a door, before any ghost moves
            if leaves or to not in deadly:
                stage, left = self.errand(stage_now, to)
                if left < most and not (leaves and left):
                    steps.append(_Step(now, last, move, to, stage, left, toll + price - 1))
        return steps


def find_way_out(
    start: Moment, ground: Ground, cost: Costs, keys: list[Cell], doors: list[Cell], budget: int
) -> Way:
    """Search for safe moves to a key, if there is one to fetch, and then through a door."""
    to_door = distances(cost, doors)
    to_key = distances(cost, {(x, y): to_door.item(y, x) for x, y in keys if cost[y, x]})
    cost = cost.copy()
    for x, y in doors:
        cost[y, x] = 1

    def errand(stage: int, cell: Cell) -> tuple[int, int]:
        stage = int(stage or not keys or cell in keys)
        return stage, (to_door if stage else to_key).item(cell[1], cell[0])

    return Search(ground, cost, keys, errand).run(start, PATIENT, budget)


def _way_to(step: _Step | None, arrives: bool) -> Way:
    steps = []
    while step:
        steps.append((step.before, step.move))
        step = step.parent
    return Way(steps[::-1], arrives)
