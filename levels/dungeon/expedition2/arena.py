"""A warden's level: drawn from one of its plans, with its retinue.

The search that proves an arena fair takes too long to run during play, and most draws fail it. So
`proved.toml` lists the numbers of draws that have passed, and a seed picks one of those.
"""

import numpy as np

from components.dungeon_expedition import EXPEDITION_LETTERS
from levels.dungeon.expedition.chase import new_ghost
from levels.dungeon.expedition.content import Laws
from levels.dungeon.expedition.furnishing import fill_places
from levels.dungeon.expedition.generate import level_of
from levels.dungeon.expedition.plans import Drawn
from levels.dungeon.expedition.spots import (
    STRIDES,
    bits_of,
    bits_of_mask,
    spot_of,
    spots_in,
    within,
)
from levels.dungeon.expedition.tree import Place
from levels.dungeon.expedition.vetting import Level
from levels.dungeon.expedition2.chase import new_warden
from levels.dungeon.expedition2.content import WARDENS
from levels.rng import Rng

_BREATHING_ROOM = 7  # cells from the start to the nearest of the retinue
_FEWEST = 2  # of the retinue, at peril 0
_CROWDING = ("sentry", "wailer")  # join the retinue from peril 2
_NAMES = {letter: name for name, letter in EXPEDITION_LETTERS.items()}
_NAMES |= {"@": "start", "$": "reward", "&": "warden"}


def arena_of(place: Place, peril: int, laws: Laws, number: int) -> Level:
    """One numbered draw of the arena of a place's warden. It comes with no `ways`."""
    draw, plan = divmod(number, len(plans := WARDENS[place.warden].plans))
    rng = Rng(draw, f"arena of the {place.warden}")  # English
    floor, things = _draw(rng, place.warden, plans[plan].split())
    lair, start = (next(spot_of(c) for c, n in things if n == name) for name in ("warden", "start"))
    free = bits_of_mask(floor) & ~bits_of(spot_of(cell) for cell, _ in things)
    rng.shuffle(spots := list(spots_in(free & ~within(1 << start, _BREATHING_ROOM, -1))))
    retinue = WARDENS[place.warden].retinue[: None if peril else _FEWEST] + _CROWDING * (peril > 1)
    ghosts = [new_ghost(name, spots.pop(), rng.choice(list(STRIDES.values()))) for name in retinue]
    drawn = Drawn(floor, [thing for thing in things if thing[1] != "warden"])
    level = level_of(rng, drawn._replace(things=fill_places(rng, drawn, place, 0)), laws)
    return level._replace(ghosts=(new_warden(place.warden, lair), *ghosts))


def _draw(rng: Rng, warden: str, rows: list[str]) -> Drawn:
    mirroring = 1 if warden == "king" else rng.choice((1, -1))
    plan = np.array([list(row[::mirroring]) for row in rows])
    for digit in "123":
        plan[plan == digit] = rng.choice("#.")
    for letter in "aeh":
        sites = np.argwhere(plan == letter).tolist()
        plan[plan == letter] = "."
        plan[tuple(rng.choice(sites))] = EXPEDITION_LETTERS[WARDENS[warden].lock]
    things = [((x, y), _NAMES[str(c)]) for (y, x), c in np.ndenumerate(plan) if c not in "#."]
    return Drawn(~np.isin(plan, list("#DT")), things)
