"""Putting doors, keys, rewards and ghosts on a floor, by a budget."""

from collections import Counter

import numpy as np

from components.dungeon import TOOLS, Cell
from levels.dungeon.expedition.content import GHOSTS, OMENS, Laws
from levels.dungeon.expedition.plans import Drawn, Things
from levels.dungeon.expedition.spots import (
    ROW,
    STRIDES,
    Bits,
    Flood,
    beside,
    bits_of,
    bits_of_mask,
    cell_of,
    gap,
    spot_of,
    spots_in,
    within,
)
from levels.dungeon.expedition.tree import Place
from levels.dungeon.layout import Mask
from levels.rng import Rng

BREATHING_ROOM = 7  # steps from the start to the nearest ghost
_FAR_ENOUGH = 14  # steps from the start to a key, and from a key to a door
_DOORS_APART = 8
_LOOT_BUDGET = 7
_LOOT = {"coins": 1, "jewel": 3, "first aid": 5, "salt": 3, "bell": 3, "blink": 4, "oil": 2}
_LOOT_DRAWS = (*["coins"] * 8, *_LOOT)


def furnish(rng: Rng, drawn: Drawn, taken: Mask, place: Place, laws: Laws) -> Things | None:
    """Adds the start, keys, doors, loot and places for ghosts. None if they do not fit."""
    floor, things = bits_of_mask(drawn.floor), list(drawn.things)
    free = floor & ~bits_of_mask(taken)
    roomy = roomy_floor(floor) & free

    def put(name: str, among: Bits) -> int:
        nonlocal free
        if not among & free:
            raise LookupError(name)
        spot = rng.choice(list(spots_in(among & free)))
        free ^= 1 << spot
        things.append((cell_of(spot), name))
        return spot

    try:
        start = put("start", roomy)
        if within(1 << start, int(np.sum(drawn.floor.shape)) * 2, floor) != floor:
            return None
        far = floor & ~within(1 << start, _FAR_ENOUGH, floor)
        for _ in range(laws.keys):
            near_key = within(1 << put("key", far), _FAR_ENOUGH - 4, floor)
            far &= ~near_key
        sills = floor & ~near_key & ~within(1 << start, 5, floor) & sills_of(floor)
        for _ in range(2):
            sill = put("sill", sills)
            things[-1] = cell_of(sill - ROW), "locked door"
            sills &= ~within(1 << sill, _DOORS_APART, -1)
        if place.reward:
            free &= ~beside(1 << put("reward", roomy & ~within(1 << start, 8, floor)))
        budget = _LOOT_BUDGET
        while budget > 0:
            put(name := rng.choice(_LOOT_DRAWS), floor)
            budget -= _LOOT[name]
        for _ in range(rng.between(2, 4)):
            put("poison", floor & ~within(1 << start, 2, floor))
        near_start = within(1 << start, BREATHING_ROOM, floor)
        for steps in (12, 16, 99, 99):
            put("any ghost", within(1 << start, steps, floor) & ~near_start)
    except LookupError:
        return None
    return things


def fill_places(rng: Rng, drawn: Drawn, place: Place, budget: int) -> Things:
    """Replace each `reward` and `any ghost` placeholder with real things.

    Ghosts that a set piece names are paid for first, and dropped if the budget cannot pay.
    """
    floor, things = bits_of_mask(drawn.floor), []
    used = bits_of(spot_of(cell) for cell, _ in drawn.things)
    start = next(spot_of(cell) for cell, name in drawn.things if name == "start")
    from_start, counts = Flood(1 << start, floor), Counter[str]()
    for cell, name in sorted(drawn.things, key=lambda thing: thing[1] == "any ghost"):
        if name == "reward":
            things += _reward(rng, place.reward, cell, floor & ~used)
            continue
        if name == "any ghost":
            kinds = kinds_for(place, budget, counts)
            # The first is a hunter, so that no level is quiet.
            is_first = "chaser" in kinds and not counts["chaser"] and not place.stage.warden
            name = "chaser" if is_first else rng.choice(kinds or [""])
        if name in GHOSTS and (cost := GHOSTS[name].cost):
            is_foreign = place.omen and name not in (OMENS[place.omen].ghosts or GHOSTS)
            is_near = from_start.steps_to(spot_of(cell)) < 5 or gap(start, spot_of(cell)) < 4
            if is_near or is_foreign or cost > budget or GHOSTS[name].first_level > place.level + 1:
                continue
            budget, counts[name] = budget - cost, counts[name] + 1
        things += [(cell, name)] if name else []
    return things


def kinds_for(place: Place, budget: int, counts: Counter[str]) -> list[str]:
    """The kinds of ghost that may still be bought for a place."""
    if place.omen and (only := OMENS[place.omen].ghosts):
        return [name for name in only if GHOSTS[name].cost <= budget]
    level = place.level + (place.mode == "dash")
    return [
        name
        for name, ghost in GHOSTS.items()
        if 0 < ghost.cost <= budget and ghost.first_level <= level
        if counts[name] < ghost.most and place.region not in ghost.shuns
    ]


def _reward(rng: Rng, reward: str, cell: Cell, free: Bits) -> Things:
    spot = spot_of(cell)
    about = [cell_of(spot + by) for by in STRIDES.values() if free >> spot + by & 1]
    if reward == "chest":
        return [(cell, "chest"), *((each, "poison") for each in about)]
    if reward == "hoard":
        return [(cell, "jewel"), *((each, "coins") for each in about)]
    if reward == "tools":
        return [(each, rng.choice(TOOLS[:3])) for each in (cell, *about[:2])]
    return [(cell, reward)] if reward else []


def roomy_floor(floor: Bits) -> Bits:
    """The floor that has floor all round it."""
    across = floor & floor << 1 & floor >> 1
    return across & across << ROW & across >> ROW


def sills_of(floor: Bits) -> Bits:
    """The floor cells above which a door fits: under a north wall with no floor behind it."""
    above = floor << ROW
    return floor & ~(above | above << 1 | above >> 1 | above << ROW)
