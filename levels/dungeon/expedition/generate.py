"""A whole level: carve or draw it, furnish it, and keep it only if both doors can be reached."""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from components.dungeon import FLOOR, ROCK, WALL, Cell
from levels.dungeon.expedition.chase import Moment, new_ghost
from levels.dungeon.expedition.content import GHOSTS, Laws, laws_of
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.furnishing import fill_places, furnish
from levels.dungeon.expedition.ghosts import Spook
from levels.dungeon.expedition.plans import Drawn, Plan, Things, lair_of, stamp_rooms
from levels.dungeon.expedition.spots import STRIDES, Bits, bits_of, bits_of_mask, spot_of
from levels.dungeon.expedition.tree import Place
from levels.dungeon.expedition.vetting import find_way_out
from levels.dungeon.generator1.caves import carve_caves
from levels.dungeon.generator1.crypt import carve_crypt
from levels.dungeon.generator1.halls import carve_halls
from levels.dungeon.layout import grown
from levels.rng import Rng

_CARVERS = {"caves": carve_caves, "crypt": carve_crypt}
_FLOOR_A_ROOM = 160  # cells of the map, for each set piece
_GRACE = 10  # turns after midnight in which the first ghost to rise can hardly have come
_SECOND_BUDGET = 200  # positions, from the last lock to the other door
_AVOIDED = ("poison", "pedlar", "shrine", "chest")


class Level(NamedTuple):
    terrain: Plan
    start: Cell
    things: Things
    ghosts: tuple[Spook, ...]

    def bits(self, *names: str) -> Bits:
        return bits_of(spot_of(cell) for cell, name in self.things if name in names)


@lru_cache(maxsize=32)  # undo and replays come back to the same levels
def generate(seed: int, place: Place, peril: int) -> Level:
    """Each unfair level takes more from the next one's budget for ghosts."""
    laws, failures = laws_of(place.entries(peril)), 0
    for attempt in count():
        rng = Rng(seed, place.mode, place.level, place.lane, attempt)
        if drawn := _draw(rng, place, laws):
            budget = place.budget + laws.budget - failures**2
            level = _level(rng, drawn._replace(things=fill_places(rng, drawn, place, budget)), laws)
            if is_fair(level, laws):
                return level
            failures += 1
    raise AssertionError("count() never ends")


def is_fair(level: Level, laws: Laws) -> bool:
    """Whether each door can be reached untouched, with no power, tool or relic."""
    floor = bits_of_mask(level.terrain == FLOOR)
    locks = level.bits("key"), level.bits("ward stone"), level.bits("snare")
    start, field = Moment(spot_of(level.start), 0, 0, level.ghosts, *locks), Field(floor, laws)
    safe = floor & ~level.bits(*_AVOIDED)
    doors = [spot_of(cell) for cell, name in level.things if name == "locked door"]
    last_turn = laws.midnight + _GRACE
    way = find_way_out(start, field, safe, doors[0], last_turn)
    unlocked = next((moment for moment, _ in way or () if not moment.locks), None)
    return bool(
        unlocked and find_way_out(unlocked, field, safe, doors[1], last_turn, _SECOND_BUDGET)
    )


def _draw(rng: Rng, place: Place, laws: Laws) -> Drawn | None:
    if place.stage.warden:
        return lair_of(rng, place.stage.warden)
    width, height = place.stage.size
    floor = _CARVERS.get(place.region, carve_halls)(rng, width, height)
    taken, stamped = stamp_rooms(rng, floor, place.region, width * height // _FLOOR_A_ROOM)
    things = furnish(rng, Drawn(floor, stamped), taken, place, laws)
    return Drawn(floor, things) if things else None


def _level(rng: Rng, drawn: Drawn, laws: Laws) -> Level:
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
