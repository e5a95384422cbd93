"""The quickest way to make the Ox break a stone, for when standing as bait has not worked."""

from collections import deque

from levels.dungeon.expedition.chase import Moment, advance
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.spots import Bits, beside, spots_in, within
from systems.dungeon.expedition.hints.search import MOVES

_NEAR = 3  # steps from a stone, beyond which the player does not stray
_BUDGET = 300  # positions


def lure(start: Moment, field: Field, safe: Bits) -> str | None:
    """The first of the fewest steps that safely make the Ox break a stone, or None."""
    safe &= within(beside(start.stones) & field.floor, _NEAR, field.floor)
    if not safe >> start.at & 1:
        return None
    waiting, tried = deque([(start, "")]), set[object]()
    while waiting and len(tried) < _BUDGET:
        before, first = waiting.popleft()
        for move, by in MOVES:
            if not safe >> before.at + by & 1:
                continue
            now = advance(before, before.at + by, field)
            position = now.at, now.turn % 3, *(g for g in now.ghosts if g.kind == "ox")
            if now.touched or position in tried:
                continue
            if now.stones == start.stones:
                tried.add(position)
                waiting.append((now, first or move))
            elif _has_a_step(now, field):
                return first or move
    return None


def _has_a_step(now: Moment, field: Field) -> bool:
    steps = spots_in(beside(1 << now.at) & field.floor)
    return any(not advance(now, to, field).touched for to in steps)
