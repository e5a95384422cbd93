"""The player of `autoplay --all-seeing`: it walks the way that the generator's check finds."""

from components.dungeon import Terrain
from components.scene import Hint
from components.words import tr
from levels.dungeon.generator1.vetting import CHECK_BUDGET
from systems.dungeon.evasion import Moment, find_way_out
from systems.dungeon.hints import advise
from systems.dungeon.knowledge import knowledge_of
from systems.world import World

# The latest way found. A search from halfway along might wander off, so it is kept and followed.
_way: dict[object, dict[Moment, str]] = {}


def all_seeing_hint(world: World) -> Hint:
    seen = knowledge_of(world, all_seeing=True)
    ground, doors = seen.ground, seen.cells("locked door", "open door")
    level = world.one(Terrain), ground.bars, ground.lure, *doors
    if seen.now not in _way.get(level, ()):
        unlocked = seen.cells("open door")
        keys = [] if unlocked else seen.cells("key")
        exits = doors if keys else unlocked
        way = find_way_out(seen.now, ground, seen.safe_costs(), keys, exits, 4 * CHECK_BUDGET)
        if not way.arrives:
            return advise(seen, seen.known)
        _way.clear()
        _way[level] = dict(way.steps)
    return Hint(_way[level][seen.now], tr("On a sure way out."))
