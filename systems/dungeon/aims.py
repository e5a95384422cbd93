"""Where classic's hint wants to go, and how far every cell is from there."""

from typing import NamedTuple

import tcod.path

from components.dungeon import TOOLS, Cell
from levels.dungeon.layout import UNREACHABLE, Costs, Distances, distances
from systems.dungeon.evasion import Moment
from systems.dungeon.items import POISON_DAMAGE, RADIATION_DAMAGE
from systems.dungeon.knowledge import Knowledge

UNEXPLORED = "unexplored ground"
# How many steps out of the way each is worth.
_WORTH = {"potion": 50, "key": 30, "jewel": 14, "coins": 6, "marker": 2} | dict.fromkeys(TOOLS, 24)
_MAP, _HEALING, _CURE = 40, 20, 120
_GHOST_TOLL = 12  # on each of the nine cells about one
_DRAGGING, _SPELL = 160, 40  # turns
_POISON_TOLL, _RADIATION_TOLL, _IDOL_TOLL = 60, 200, 150


class Aims(NamedTuple):
    names: dict[Cell, str]
    cost: Costs
    remaining: Distances  # steps to the best aim, less that aim's worth
    goal: Cell  # the best aim, from where the player stands


def aims_of(seen: Knowledge) -> Aims | None:
    """The things that the hint wants and the distances to them, or None if none can be reached."""
    cost, here = _costs(seen), seen.now.cell
    worth = dict(_WORTH)
    if not seen.cells("open door") and not seen.known.all():
        worth["map"] = _MAP
    if seen.irradiated or seen.health <= 70:
        worth["first aid"] = _CURE if seen.irradiated else _HEALING
    wanted = {cell: name for name in worth for cell in seen.cells(name)}
    doors = dict.fromkeys(seen.cells("open door"), "open door")
    haunted = _with_ghosts(cost, seen.now)
    for x, y in doors:
        cost[y, x] = 1
    has_a_lead = bool(doors or seen.cells("key"))
    for explores in (False, True) if has_a_lead else (True,):
        names = (dict.fromkeys(seen.frontier(), UNEXPLORED) if explores else {}) | doors | wanted
        names = {(x, y): name for (x, y), name in names.items() if cost[y, x] and (x, y) != here}
        starts = {c: _CURE - worth.get(name, 0) + cost.item(c[::-1]) for c, name in names.items()}
        remaining = distances(haunted, starts)
        if remaining[here[::-1]] != UNREACHABLE:
            way = tcod.path.hillclimb2d(remaining, here[::-1], True, False).tolist()
            return Aims(names, cost, remaining, next((x, y) for y, x in way if (x, y) in names))
    return None


def _with_ghosts(cost: Costs, now: Moment) -> Costs:
    """Add a toll to the cells round each ghost, so that paths go round it.

    A ghost that mirrors the player can make two ways take turns at being shorter. So on a level
    that drags, the toll is lifted in every other spell of turns, and the search has to get past.
    """
    haunted = cost.copy()
    if now.turn < _DRAGGING or now.turn // _SPELL % 2:
        for (x, y), _ in now.haunts:
            about = haunted[max(0, y - 1) : y + 2, max(0, x - 1) : x + 2]
            about[about == 1] = _GHOST_TOLL
        haunted[now.cell[::-1]] = 1
    return haunted


def _costs(seen: Knowledge) -> Costs:
    """The cost of entering each cell. A hazard is dear, or barred if it would kill."""
    cost = seen.safe_costs()
    tolls = {
        "poison": _POISON_TOLL * (seen.health > POISON_DAMAGE + seen.irradiated),
        "radioactivity": _RADIATION_TOLL * (seen.health > 2 * RADIATION_DAMAGE),
        "idol": _IDOL_TOLL,
    }
    for name, toll in tolls.items():
        for x, y in seen.cells(name):
            cost[y, x] = toll
    for x, y in seen.cells("first aid"):
        cost[y, x] = 1 if seen.irradiated or seen.health <= 70 else 3  # it will keep
    return cost
