"""A blitz: ninety seconds, in which quick swaps raise a multiplier.

When time is up, every special that is left goes off, as do those that its cascade makes.
"""

from components.gems import BLITZ_MS, Cascade, Streak
from components.words import tr
from levels.gems.lines import CELLS, is_special
from systems.gems import endings
from systems.gems.cascade import cascade, clear, fall, refill
from systems.gems.cells import board_of
from systems.gems.hint import hint
from systems.play import count_turn
from systems.real_time import clock_ms
from systems.world import ROOT, World

QUICK_MS = 3000  # a swap this soon after the last keeps the streak going
_HINT_EVERY_MS = 1500
_MOST_LAST_BLASTS = 10


def keep_streak(world: World) -> None:
    world.put(ROOT, Streak(world.one(Streak).swaps + 1, clock_ms(world)))


def cool_streak(world: World) -> None:
    streak = world.one(Streak)
    if streak.swaps and clock_ms(world) - streak.latest_ms > QUICK_MS:
        world.put(ROOT, Streak(0, streak.latest_ms))


def judge_time(world: World) -> None:
    if clock_ms(world) < BLITZ_MS:
        return
    world.beat("time_up")
    for _ in range(_MOST_LAST_BLASTS):
        board = board_of(world)
        if not (specials := [cell for cell in CELLS if is_special(board[cell])]):
            break
        world.say("last_blast", tr("Time is up, and the specials go off."))
        count_turn(world)  # or the gems that drop in would be those of the last swap again
        world.put(ROOT, Cascade(longest=world.one(Cascade).longest))
        clear(world, specials)
        fall(world)
        refill(world)
        cascade(world)
    endings.end_blitz(world)


def decide(world: World) -> str | None:
    """The swap that `auto` makes now, at the pace of a quick person, or None to wait."""
    is_due = clock_ms(world) - world.one(Streak).latest_ms >= _HINT_EVERY_MS
    return best.move if is_due and (best := hint(world)) else None
