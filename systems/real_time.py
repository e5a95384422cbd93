"""Real time: a game that names a tick has systems that run once a tick, whether or not it is moved.

The world knows only how many whole ticks have run, so how time is cut up never changes it.
"""

from collections.abc import Callable

from msgspec import Struct

from components.play import Clock
from components.review import Rating
from components.words import tr
from systems.play import is_over
from systems.world import ROOT, System, World

WAIT = "wait"  # the move that only passes time
WAITING = Rating("forced", WAIT, tr("Time passed, with no move to judge."))
TOO_LATE = Rating("slip", WAIT, tr("No move came in time."), loss=90, fault=tr("Moved too late"))
Decide = Callable[[World], str | None]


class RealTime(Struct, frozen=True):
    tick_ms: int
    systems: tuple[System, ...]  # one tick, in order. Left to themselves, they must end the game
    decide: Decide  # asked after each tick of `auto`: the hint's move, if one is due now
    # For reviews: the cost of making no move from here until that time. It may change the world.
    lapse: Callable[[World, "RealTime", int], Rating | None] | None = None


def clock_ms(world: World) -> int:
    clock = world.find(ROOT, Clock)
    return clock.ms if clock else 0


def run_ticks(
    world: World, real_time: RealTime, ms: int, until: Decide | None = None
) -> str | None:
    """Run ticks up to `ms` or the game's end. It stops at, and returns, any move from `until`."""
    tick_ms = real_time.tick_ms
    for now in range(clock_ms(world) + tick_ms, ms + 1, tick_ms):
        if is_over(world):
            break
        world.put(ROOT, Clock(now))
        world.run_tick()
        if until and not is_over(world) and (move := until(world)):
            return move
    return None
