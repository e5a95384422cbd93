"""The generator's check: every level comes with a way to each door on which nothing touches you."""

from typing import NamedTuple

from components.dungeon import FLOOR, Cell
from levels.dungeon.expedition.chase import Moment, advance
from levels.dungeon.expedition.content import Laws
from levels.dungeon.expedition.field import Field, field_with
from levels.dungeon.expedition.ghosts import Spook
from levels.dungeon.expedition.plans import Plan, Things
from levels.dungeon.expedition.search import find_way_out
from levels.dungeon.expedition.spots import Bits, bits_of, bits_of_mask, spot_of

AVOIDED = ("poison", "pedlar", "shrine", "chest")
_SECOND_BUDGET = 200  # positions, from the last lock to the other door

Way = tuple[int, ...]  # the player's spot after each move; the last is a door


class Level(NamedTuple):
    """A generated level, with a safe way to each door."""

    terrain: Plan
    start: Cell
    things: Things
    ghosts: tuple[Spook, ...]
    ways: tuple[Way, ...] = ()

    def bits(self, *names: str) -> Bits:
        return bits_of(spot_of(cell) for cell, name in self.things if name in names)

    def field(self, laws: Laws) -> Field:
        return field_with(bits_of_mask(self.terrain == FLOOR), laws, 0, 0, 0)

    @property
    def doors(self) -> list[int]:
        return [spot_of(cell) for cell, name in self.things if name == "locked door"]

    @property
    def opening(self) -> Moment:
        """The moment before the first move."""
        locks = self.bits("key"), self.bits("ward stone"), self.bits("snare")
        return Moment(spot_of(self.start), 0, 0, self.ghosts, *locks)


def find_ways(level: Level, laws: Laws) -> tuple[Way, ...]:
    """A safe way to each door by midnight, or () if the search finds none.

    The two ways are the same until the last lock is undone.
    """
    field, (one, other) = level.field(laws), level.doors
    safe = field.floor & ~level.bits(*AVOIDED)
    if not (first := find_way_out(level.opening, field, safe, one, laws.midnight)):
        return ()
    shared = next(turn for turn, (moment, _) in enumerate(first) if not moment.locks)
    second = find_way_out(first[shared][0], field, safe, other, laws.midnight, _SECOND_BUDGET)
    return (
        tuple(tuple(to for _, to in w) for w in (first, first[:shared] + second)) if second else ()
    )


def played_out(now: Moment, way: Way, field: Field) -> Moment | None:
    """Follow a way up to its door, and return that moment, or None if a ghost touches first."""
    for to in way[:-1]:
        now = advance(now, to, field)
        if now.touched:
            return None
    return now


def leads_out(now: Moment, way: Way, field: Field) -> bool:
    """Whether a way undoes every lock and reaches its door untouched."""
    end = played_out(now, way, field)
    return end is not None and not end.locks
