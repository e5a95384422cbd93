"""What each level is made of. The difficulty curve is this table."""

from typing import NamedTuple

from components.dungeon import LAST_LEVEL


class Recipe(NamedTuple):
    region: str
    ghosts: str  # in the letters of a board file; a small level takes only the first few
    items: str  # besides the key
    set_pieces: int = 0
    gates: int = 0
    midnight: int | None = None  # the turn, on a level of the usual size


_RECIPES = (
    Recipe("halls", "G", "px!r+m"),
    Recipe("halls", "GS", "mxr+scc", 1, 3, 450),
    Recipe("halls", "GA", "mxxr+tcc", 1, 3, 400),
    Recipe("caves", "GWA", "mxrr+bccj", 1, 0, 350),
    Recipe("caves", "GSWG", "!mxxrr+occj", 2, 0, 320),
    Recipe("caves", "GAWSG", "mxxrr+ccj", 2, 0, 300),
    Recipe("crypt", "GSAS", "mxxr+occc", 1, 6, 280),
    Recipe("crypt", "GAGWS", "!xxr+cccj", 2, 6, 260),
    Recipe("crypt", "GAGWSA", "mxxr+cccj", 2, 6, 250),
    Recipe("sanctum", "ZSZWAZ", "mxxrr+ccjj", 2, 5, 250),
)
_FIRST_REPEATED = 3  # below the last level the table goes round again from here
_REINFORCEMENTS = "WASZ"


def recipe_of(level: int) -> Recipe:
    if level <= LAST_LEVEL:
        return _RECIPES[level - 1]
    rounds, place = divmod(level - LAST_LEVEL - 1, LAST_LEVEL - _FIRST_REPEATED + 1)
    recipe = _RECIPES[_FIRST_REPEATED - 1 + place]
    return recipe._replace(ghosts=recipe.ghosts + _REINFORCEMENTS[: rounds + 1])
