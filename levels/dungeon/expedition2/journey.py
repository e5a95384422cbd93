"""Furnishing an ordinary level as a journey: in at one end, by the key, and out at the other."""

import numpy as np

from levels.dungeon.expedition.content import Laws
from levels.dungeon.expedition.furnishing import BREATHING_ROOM, roomy_floor, sills_of
from levels.dungeon.expedition.plans import Drawn, Things
from levels.dungeon.expedition.spots import (
    ROW,
    Bits,
    Flood,
    beside,
    bits_of,
    bits_of_mask,
    cell_of,
    spots_in,
    within,
)
from levels.dungeon.expedition2.tree import Place
from levels.dungeon.layout import Mask
from levels.rng import Rng

_TO_THE_KEY, _TO_A_DOOR = 14, 11  # the fewest steps from the start, and from a key
_MOST_DOUBLING_BACK = 14  # steps that the key may add to the way to a door
_DOORS_APART = 6  # cells
_LOOT_BUDGET = 5
_LOOT = {"coins": 1, "jewel": 3, "first aid": 5, "salt": 3, "bell": 3, "blink": 4, "oil": 2}
_LOOT_DRAWS = (*["coins"] * 8, *_LOOT)


class _NoRoom(Exception):
    pass


def furnish(rng: Rng, drawn: Drawn, taken: Mask, place: Place, laws: Laws) -> Things | None:
    """Add the start, keys, doors, loot and places for ghosts, or return None if they do not fit.

    There is always more than one way from the start to a key, so no single ghost bars it.
    """
    floor, things = bits_of_mask(drawn.floor), list(drawn.things)
    free = floor & ~bits_of_mask(taken)
    roomy = roomy_floor(floor)

    def put(name: str, among: Bits) -> int:
        nonlocal free
        if not among & free:
            raise _NoRoom
        spot = rng.choice(list(spots_in(among & free)))
        free ^= 1 << spot
        things.append((cell_of(spot), name))
        return spot

    def near(spot: int, steps: int) -> Bits:
        return within(1 << spot, steps, floor)

    try:
        start = put("start", floor & _end_of(drawn.floor, rng.choice((1, -1))))
        if near(start, 999) != floor:
            return None
        from_start, sills = Flood(1 << start, floor), sills_of(floor) & free
        key, sills = _choose_key(rng, floor, free, sills, from_start)
        put("key", 1 << key)
        for _ in range(laws.keys - 1):
            put("key", near(key, 16) & ~near(key, 8) & ~near(start, 10))
        for _ in range(2):
            sill = put("sill", sills)
            things[-1] = cell_of(sill - ROW), "locked door"
            sills &= ~within(1 << sill, _DOORS_APART, -1) & ~_column(sill)
        if place.has_pedlar:
            free &= ~beside(1 << put("pedlar", roomy & near(key, 9) & ~near(start, 12)))
        if place.reward:
            aside = roomy & ~near(start, 8) & ~near(key, 5)
            free &= ~beside(1 << put("reward", aside))
        budget = _LOOT_BUDGET
        while budget > 0:
            put(name := rng.choice(_LOOT_DRAWS), floor)
            budget -= _LOOT[name]
        for _ in range(rng.between(2, 4)):
            put("poison", floor & ~near(start, 2))
        for steps in (12, 16, 99, 99):
            put("any ghost", near(start, steps) & ~near(start, BREATHING_ROOM))
    except _NoRoom:
        return None
    return things


def _choose_key(
    rng: Rng, floor: Bits, free: Bits, sills: Bits, from_start: Flood
) -> tuple[int, Bits]:
    """A spot for the key, and the sills that lie onwards from it rather than back."""
    spots = [spot for spot in spots_in(free) if from_start.steps_to(spot) >= _TO_THE_KEY]
    rng.shuffle(spots)
    for key in spots[:12]:
        from_key, there = Flood(1 << key, floor), from_start.steps_to(key)
        onwards = bits_of(
            sill
            for sill in spots_in(sills)
            if from_key.steps_to(sill) >= _TO_A_DOOR
            if there + from_key.steps_to(sill) <= from_start.steps_to(sill) + _MOST_DOUBLING_BACK
        )
        first = onwards & -onwards
        if onwards & ~within(first, _DOORS_APART, -1) and _has_two_ways(floor, from_start, key):
            return key, onwards
    raise _NoRoom


def _has_two_ways(floor: Bits, from_start: Flood, key: int) -> bool:
    """Whether the key can still be reached with the middle of a shortest way to it blocked."""
    steps = from_start.steps_to(key)
    middle = from_start.ring(steps // 2) & Flood(1 << key, floor).ring(steps - steps // 2)
    blocked = within(middle & -middle, 1, floor)
    return bool(within(from_start.ring(0), 2 * steps, floor & ~blocked) >> key & 1)


def _end_of(floor: Mask, side: int) -> Bits:
    """The westernmost or easternmost fifth of the map."""
    end = np.zeros_like(floor)
    end[:, ::side][:, : floor.shape[1] // 5] = True
    return bits_of_mask(end)


def _column(spot: int) -> Bits:
    return bits_of(range(spot % ROW, ROW * ROW, ROW))
