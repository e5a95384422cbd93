"""The check of a warden's arena: a search for plain steps that beat it untouched."""

from collections import Counter

from levels.dungeon.expedition.chase import Moment
from levels.dungeon.expedition.content import Laws
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.ghosts import threats_of
from levels.dungeon.expedition.spots import (
    STRIDES,
    Bits,
    beside,
)
from levels.dungeon.expedition.vetting import AVOIDED, Level, Way
from levels.dungeon.expedition2.baiting import Baiting
from levels.dungeon.expedition2.chase import advance

BEAM = 16  # positions
_A_LOCK = 40  # steps: more than one takes
_MOVES = (0, *STRIDES.values())
_Trail = tuple["_Trail | None", Moment, int]


def find_way_out(
    start: Moment, field: Field, safe: Bits, door: int, last_turn: int, width: int = BEAM
) -> list[tuple[Moment, int]] | None:
    """Find plain steps that beat the warden and reach `door` by `last_turn` untouched, or None.

    Each step is the spot to go to, after the moment in which to go there. After every turn the
    search keeps the `width` most hopeful positions, each on a spot of its own.
    """
    baiting, beam = Baiting(safe), list[tuple[Moment, _Trail | None]]([(start, None)])
    visits = Counter[tuple[int, Bits]]()  # they count against a spot, so that no beam stands still
    for _ in range(last_turn - start.turn):
        moves: list[tuple[int, _Trail]] = []
        for now, trail in beam:
            if not (locks := now.locks.bit_count()) and beside(1 << now.at) >> door & 1:
                return _steps_of((trail, now, door))
            free = safe & ~threats_of(now.ghosts[1:], now.turn + 1, field)
            for to in (now.at + by for by in _MOVES if free >> now.at + by & 1):
                left = baiting.left(now, to, field) if locks else baiting.steps(1 << door, to)
                moves.append((_A_LOCK * locks + left + visits[to, now.locks], (trail, now, to)))
        kept: dict[tuple[int, Bits], tuple[Moment, _Trail | None]] = {}
        for _, move in sorted(moves, key=lambda move: move[0]):
            _, before, to = move
            if len(kept) < width and (to, before.locks) not in kept:
                now = advance(before, to, field)
                if not now.touched:
                    kept[to, before.locks] = now, move
        beam = list(kept.values())
        visits.update(list(kept))
    return None


def find_ways(level: Level, laws: Laws) -> tuple[Way, ...]:
    """A safe way to each door by midnight, or () if the search finds none."""
    field, (one, other) = level.field(laws), level.doors
    safe = field.floor & ~level.bits(*AVOIDED)
    if not (first := find_way_out(level.opening, field, safe, one, laws.midnight)):
        return ()
    shared = next(turn for turn, (moment, _) in enumerate(first) if not moment.locks)
    if not (second := find_way_out(first[shared][0], field, safe, other, laws.midnight)):
        return ()
    return tuple(tuple(to for _, to in way) for way in (first, first[:shared] + second))


def ways_of(level: Level, laws: Laws) -> tuple[Way, ...]:
    """A level's safe way to each door. An arena does not keep its own, so they are found again."""
    return level.ways or find_ways(level, laws)


def leads_out(now: Moment, way: Way, field: Field) -> bool:
    """Whether a way undoes every lock and reaches its door untouched."""
    for to in way[:-1]:
        now = advance(now, to, field)
        if now.touched:
            return False
    return not now.locks


def _steps_of(trail: _Trail | None) -> list[tuple[Moment, int]]:
    steps = []
    while trail:
        trail, before, to = trail
        steps.append((before, to))
    return steps[::-1]
