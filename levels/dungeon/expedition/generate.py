"""A whole level: carve or draw it, furnish it, and keep it only if both doors can be reached."""

from functools import lru_cache
from itertools import count

import numpy as np
from msgspec.structs import replace

from components.dungeon import FLOOR, ROCK, WALL
from levels.dungeon.expedition.chase import new_ghost
from levels.dungeon.expedition.content import GHOSTS, Laws, laws_of
from levels.dungeon.expedition.crowding import crowd
from levels.dungeon.expedition.furnishing import fill_places, furnish
from levels.dungeon.expedition.plans import Drawn, lair_of, stamp_rooms
from levels.dungeon.expedition.spots import STRIDES, spot_of
from levels.dungeon.expedition.tree import Place
from levels.dungeon.expedition.vetting import Level, find_ways
from levels.dungeon.generator1.caves import carve_caves
from levels.dungeon.generator1.crypt import carve_crypt
from levels.dungeon.generator1.halls import carve_halls
from levels.dungeon.layout import grown
from levels.rng import Rng

CARVERS = {"caves": carve_caves, "crypt": carve_crypt}
_FIRST_BUDGETS = {"": 8, "ox": 4, "widow": 4, "king": 3}  # by warden
_FLOOR_A_ROOM = 160  # cells of the map, for each set piece


@lru_cache(maxsize=32)  # undo and replays come back to the same levels
def generate(seed: int, place: Place, peril: int) -> Level:
    """Make the level of one place in a seed's descent.

    A search finds a way to each door among a few ghosts. The other ghosts go where they spoil
    neither way.
    """
    laws, failures = laws_of(place.entries(peril)), 0
    for attempt in count():
        rng = Rng(seed, place.mode, place.level, place.lane, attempt)
        if drawn := _draw(rng, place, laws):
            budget = place.budget + laws.budget
            first = min(budget, _FIRST_BUDGETS[place.stage.warden]) - 3 * failures
            level = level_of(
                rng, drawn._replace(things=fill_places(rng, drawn, place, first)), laws
            )
            if ways := find_ways(level, laws):
                return crowd(rng, level._replace(ways=ways), place, laws, budget)
            failures += 1
    raise AssertionError("count() never ends")


def _draw(rng: Rng, place: Place, laws: Laws) -> Drawn | None:
    if place.stage.warden:
        return lair_of(rng, place.stage.warden)
    width, height = place.stage.size
    floor = CARVERS.get(place.region, carve_halls)(rng, width, height)
    taken, stamped = stamp_rooms(rng, floor, place.region, width * height // _FLOOR_A_ROOM)
    things = furnish(rng, Drawn(floor, stamped), taken, place, laws)
    return Drawn(floor, things) if things else None


def level_of(rng: Rng, drawn: Drawn, laws: Laws) -> Level:
    terrain = np.where(drawn.floor, FLOOR, np.where(grown(drawn.floor), WALL, ROCK))
    start = next(cell for cell, name in drawn.things if name == "start")
    ghosts = [
        new_ghost(name, spot_of(cell), rng.choice(list(STRIDES.values())))
        for cell, name in drawn.things
        if name in GHOSTS
    ]
    if laws.asleep:
        ghosts = [replace(ghost, mood="asleep") for ghost in ghosts]
    things = [(cell, name) for cell, name in drawn.things if name not in (*GHOSTS, "start")]
    return Level(terrain.astype(np.uint8), start, things, tuple(ghosts))
