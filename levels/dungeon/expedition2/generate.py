"""A whole level: carve or draw it, furnish it, and keep it only if both doors can be reached."""

from functools import lru_cache
from itertools import count

from levels.dungeon.expedition.content import Laws, laws_of
from levels.dungeon.expedition.crowding import crowd
from levels.dungeon.expedition.furnishing import fill_places
from levels.dungeon.expedition.generate import CARVERS, level_of
from levels.dungeon.expedition.plans import Drawn, stamp_rooms
from levels.dungeon.expedition.vetting import Level, find_ways
from levels.dungeon.expedition2.arena import arena_of
from levels.dungeon.expedition2.content import PROVED
from levels.dungeon.expedition2.journey import furnish
from levels.dungeon.expedition2.tree import Place
from levels.dungeon.generator1.halls import carve_halls
from levels.rng import Rng

_FIRST_BUDGET = 8  # for the ghosts that the search has to get past
_FLOOR_A_ROOM = 160  # cells of the map, for each set piece
_FURNISHINGS = 3  # tried on one floor, because carving another takes longer


@lru_cache(maxsize=32)  # undo and replays come back to the same levels
def generate(seed: int, place: Place, peril: int) -> Level:
    """Make the level of one place in a seed's descent.

    A search finds a way to each door among a few ghosts. The other ghosts go where they spoil
    neither way. After each failure the search has one ghost fewer to get past.
    """
    laws, failures = laws_of(place.entries(peril)), 0
    if place.warden:
        number = Rng(seed, "arena", place.level, place.lane).choice(PROVED[place.warden][peril])
        return arena_of(place, peril, laws, number)
    budget = place.budget + laws.budget
    for attempt in count():
        rng = Rng(seed, f"{place.mode} 2", place.level, place.lane, attempt)
        if level := _journey(rng, place, laws, min(budget, _FIRST_BUDGET) - 3 * failures):
            if ways := find_ways(level, laws):
                return crowd(rng, level._replace(ways=ways), place, laws, budget)
            failures += 1
    raise AssertionError("count() never ends")


def _journey(rng: Rng, place: Place, laws: Laws, budget: int) -> Level | None:
    width, height = place.stage.size
    floor = CARVERS.get(place.region, carve_halls)(rng, width, height)
    taken, stamped = stamp_rooms(rng, floor, place.region, width * height // _FLOOR_A_ROOM)
    tries = (furnish(rng, Drawn(floor, stamped), taken, place, laws) for _ in range(_FURNISHINGS))
    if not (things := next(filter(None, tries), None)):
        return None
    return level_of(rng, Drawn(floor, fill_places(rng, Drawn(floor, things), place, budget)), laws)
