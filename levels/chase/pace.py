"""How fast each level is. Speeds are thousandths of a cell a tick, and times are ticks."""

from functools import cache
from typing import NamedTuple

SECOND = 50  # ticks, at the normal speed
_FASTEST_GHOST = 280  # below half a cell a tick with the player's, so that they cannot cross


class Pace(NamedTuple):
    player: int
    ghost: int
    flare: int  # for which the ghosts flee
    scatter: int  # a wave is a scatter and then a hunt
    hunt: int
    leaving_gap: int  # between one ghost's leaving the house and the next's
    prize: int  # points


@cache
def pace_of(level: int) -> Pace:
    """A level's speeds and times. The ghosts match the player's speed at level 8."""
    later = level - 1
    return Pace(
        player=min(180, 140 + 5 * later),
        ghost=min(_FASTEST_GHOST, 119 + 8 * later),
        flare=max(SECOND, 7 * SECOND - 35 * later),
        scatter=max(2 * SECOND, 7 * SECOND - 25 * later),
        hunt=min(40 * SECOND, 18 * SECOND + 100 * later),
        leaving_gap=max(SECOND // 2, 3 * SECOND - 25 * later),
        prize=min(5000, 100 + 200 * later + 25 * later * later // 100 * 100),
    )
