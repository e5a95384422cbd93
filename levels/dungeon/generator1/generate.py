"""A whole level: carve it, furnish it, and keep it only if it can be survived."""

from itertools import count

from levels.dungeon.generator1.caves import carve_caves
from levels.dungeon.generator1.crypt import carve_crypt
from levels.dungeon.generator1.furnishing import furnish
from levels.dungeon.generator1.halls import carve_halls
from levels.dungeon.generator1.recipes import recipe_of
from levels.dungeon.generator1.vetting import is_fair
from levels.dungeon.layout import Layout
from levels.rng import Rng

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
