"""A short best-first search for moves that gain ground and are not touched, then or soon after."""

import heapq
from itertools import count
from typing import NamedTuple

from levels.dungeon.expedition.chase import Moment
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.ghosts import threats_of
from levels.dungeon.expedition.spots import FAR, STRIDES, Bits
from levels.dungeon.expedition2.chase import advance
from systems.dungeon.expedition.hints.goals import Goals

_A_STEP_LEFT = 3  # turns that are worth spending to gain a step
MOVES = (("wait", 0), *STRIDES.items())


class Opening(NamedTuple):
    """A first move that is no step: a power or a tool."""

    move: str
    price: int  # in turns
    now: Moment  # the moment with any ghosts that it dazes or moves
    to: int
    field: Field


class Plan(NamedTuple):
    """The first move of a way that the search found, and the way's price."""

    move: str
    cost: int  # for its powers, tools, touches and poison, in turns


# A rank and two ties, a move yet to be answered, whether its touch is paid for, the plan's first
# move and cost, and the turns since it gained its ground.
_Waiting = tuple[int, int, int, Moment, int, Field, bool, str, int, int]


class Search(NamedTuple):
    start: Moment
    field: Field
    goals: Goals
    door: Bits
    poison: Bits
    touch_price: int

    def run(
        self, openings: list[Opening], gain: int, getaway: int, budget: int, may_step: bool = True
    ) -> Plan | None:
        """Find the cheapest plan that gains `gain` steps or a goal, and lasts `getaway` turns more.

        It tries at most `budget` positions, and returns None if it finds no plan. Without
        `may_step`, the plan must begin with one of the openings.
        """
        start, _, goals, door, poison, price = self
        steps_to, floor, order = goals.steps_to, goals.floor, count()
        enough = steps_to(start.at) - gain if gain else FAR
        waiting: list[_Waiting] = []

        def offer(
            now: Moment, to: int, field: Field, threats: Bits, first: str, cost: int, since: int
        ) -> None:
            far, is_paid = steps_to(to), bool(threats >> to & 1)
            cost += price * is_paid
            if to != now.at and poison >> to & 1:
                cost += goals.poison_price
            if since or far <= enough or goals.ends >> to & 1:
                since = getaway + 1 if door >> to & 1 else since + 1
            left = getaway + 1 - since if since else getaway + far - enough
            rank = cost + now.turn + _A_STEP_LEFT * left
            heapq.heappush(
                waiting, (rank, far, next(order), now, to, field, is_paid, first, cost, since)
            )

        def step_from(now: Moment, field: Field, first: str, cost: int, since: int) -> None:
            threats = threats_of(now.ghosts, now.turn + 1, field) & field.floor
            for move, by in MOVES:
                if floor >> now.at + by & 1:
                    offer(now, now.at + by, field, threats, first or move, cost, since)

        if may_step:
            step_from(start, self.field, "", 0, 0)
        for move, cost, now, to, field in openings:
            offer(now, to, field, 0, move, cost, 0)
        tried: set[object] = set()
        while waiting and budget:
            rank, far, _, before, to, field, is_paid, first, cost, since = heapq.heappop(waiting)
            if door >> to & 1:
                return Plan(first, cost)
            now = advance(before, to, field)
            if now.touched and not is_paid:
                later = before, to, field, True, first, cost + price, since
                heapq.heappush(waiting, (rank + price, far, next(order), *later))
            elif since > getaway:
                return Plan(first, cost)
            elif (position := (to, now.turn, now.ghosts, field)) not in tried:
                tried.add(position)
                budget -= 1
                step_from(now, field, first, cost, since)
        return None
