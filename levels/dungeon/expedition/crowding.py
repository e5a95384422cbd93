"""Spending the rest of a level's budget on ghosts that leave its known ways out open."""

from collections import Counter

from msgspec.structs import replace

from levels.dungeon.expedition.chase import new_ghost
from levels.dungeon.expedition.content import GHOSTS, Laws
from levels.dungeon.expedition.furnishing import BREATHING_ROOM, kinds_for
from levels.dungeon.expedition.spots import STRIDES, bits_of, spot_of, spots_in, within
from levels.dungeon.expedition.tree import Place
from levels.dungeon.expedition.vetting import Level, leads_out, played_out
from levels.rng import Rng

_TRIES = 30
_SPACING = 3  # steps between two ghosts


def crowd(rng: Rng, level: Level, place: Place, laws: Laws, budget: int) -> Level:
    """Add ghosts to a level, up to the budget, keeping its known ways out safe.

    Each ghost is first tried alone, which is quick. Then all are tried together, because they get
    in each other's way.
    """
    field, start = level.field(laws), level.opening
    names = ["sleeper" if g.mood == "asleep" and not laws.asleep else g.kind for g in level.ghosts]
    counts, budget = Counter(names), budget - sum(GHOSTS[name].cost for name in names)
    used = bits_of(spot_of(cell) for cell, _ in level.things)
    free = field.floor & ~used & ~within(1 << start.at, BREATHING_ROOM, field.floor)
    free &= ~within(1 << start.at, _SPACING, -1)
    rng.shuffle(spots := list(spots_in(free)))
    ghosts = list(level.ghosts)
    for spot in spots[:_TRIES]:
        if not (kinds := kinds_for(place, budget, counts)):
            break
        if within(1 << spot, _SPACING - 1, field.floor) & bits_of(ghost.at for ghost in ghosts):
            continue
        ghost = new_ghost(name := rng.choice(kinds), spot, rng.choice(list(STRIDES.values())))
        ghost = replace(ghost, mood="asleep") if laws.asleep else ghost
        if all(played_out(replace(start, ghosts=(ghost,)), way, field) for way in level.ways):
            ghosts.append(ghost)
            budget, counts[name] = budget - GHOSTS[name].cost, counts[name] + 1
    while not all(leads_out(replace(start, ghosts=tuple(ghosts)), w, field) for w in level.ways):
        ghosts.pop()
    return level._replace(ghosts=tuple(ghosts))
