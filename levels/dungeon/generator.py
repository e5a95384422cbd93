"""A whole level: carve it, furnish it, and keep it only if it can be survived."""

from itertools import count

from components.dungeon import FLOOR, HAZARDS
from levels.dungeon.caves import carve_caves
from levels.dungeon.crypt import carve_crypt
from levels.dungeon.evasion import Moment, find_way_out
from levels.dungeon.furnishing import furnish
from levels.dungeon.ground import Ground
from levels.dungeon.halls import carve_halls
from levels.dungeon.layout import Layout
from levels.dungeon.recipes import recipe_of
from levels.rng import Rng

CHECK_BUDGET = 250  # positions: no more than the earliest midnight, so any way is out by then
_CARVERS = {
    "halls": carve_halls,
    "caves": carve_caves,
    "crypt": carve_crypt,
    "sanctum": carve_halls,
}
_FULL_TRIES = 2  # after this many unfair levels, each further try has one ghost fewer


def generate(seed: int, level: int, width: int, height: int) -> Layout:
    recipe, failures = recipe_of(level), 0
    for attempt in count():
        rng = Rng(seed, "dungeon", level, attempt)
        layout = furnish(rng, _CARVERS[recipe.region](rng, width, height), recipe, level)
        if layout and is_fair(layout):
            return layout
        failures += layout is not None
        if layout and failures >= _FULL_TRIES:
            recipe = recipe._replace(ghosts=recipe.ghosts[:-1] or "G")
    raise AssertionError("count() never ends")


def is_fair(layout: Layout) -> bool:
    """Whether the key and then the door can be reached with no item, hazard or ghost touched."""
    floor = layout.terrain == FLOOR
    cost = floor.astype("uint8")
    for (x, y), name in layout.things:
        cost[y, x] &= name not in HAZARDS
    keys, doors = (
        [cell for cell, name in layout.things if name == wanted]
        for wanted in ("key", "locked door")
    )
    start = Moment(layout.start, (0, 0), 0, False, tuple(layout.haunts))
    return find_way_out(start, Ground(floor), cost, keys, doors, CHECK_BUDGET).arrives
