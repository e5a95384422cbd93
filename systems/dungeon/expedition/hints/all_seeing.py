"""The player of `autoplay --all-seeing`: it walks a way on which nothing can touch it."""

from functools import lru_cache

from msgspec.structs import replace

from components.dungeon import Door, DungeonOptions
from components.scene import Hint
from components.words import tr
from levels.dungeon.expedition.chase import Moment
from levels.dungeon.expedition.content import laws_of
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.search import CHECK_BUDGET, find_way_out
from levels.dungeon.expedition.spots import STRIDES, spot_of
from levels.dungeon.expedition.vetting import AVOIDED
from levels.dungeon.expedition2 import vetting as arena
from levels.dungeon.expedition2.chase import advance, warden_in
from levels.dungeon.expedition2.vetting import leads_out
from systems.dungeon.expedition.descent import level_at, signs_of
from systems.dungeon.expedition.hints.advice import advise
from systems.dungeon.expedition.hints.choosing import best_sign
from systems.dungeon.expedition.hints.knowledge import Knowledge, knowledge_of
from systems.dungeon.expedition.offers import on_offer
from systems.dungeon.expedition.state import place_of
from systems.world import World

_SEARCH_EVERY = 4  # turns, while no way is known
# The relics that change how ghosts move even for a player who only steps.
_UPSETTING = (
    "music box",
    "lead bell",
    "felt slippers",
    "poppy",
    "golden calf",
    "flash powder",
    "silver chain",
    "grave dust",
    "black candle",
)


def all_seeing_hint(world: World) -> Hint:
    """The next step of a way out that nothing can touch, or an ordinary hint if none is found.

    It follows the generator's way, and searches for a new one if a relic has changed the ghosts.
    """
    seen = knowledge_of(world, all_seeing=True)
    if wares := on_offer(world):
        ranks = [(w.name in _UPSETTING) + (w.name == "golden calf") + bool(w.health) for w in wares]
        ranks = [rank + 2 * (w.name == "reroll") for rank, w in zip(ranks, wares, strict=True)]
        return Hint(f"choose {ranks.index(min(ranks))}", tr("It leaves the sure ways as they are."))
    now, known = replace(seen.now, touched=()), _steps_known(seen.field)
    can_leave = now.locks or seen.open_doors.bit_count() == len(world.ids(Door))
    if now not in known and can_leave and (signs := signs_of(world)):
        door = spot_of(best_sign(signs, seen.health, 0).cell)
        known.update(_generators_way(world, seen, door) or _new_way(seen, door))
    if now not in known:
        return advise(world, seen, True, None)
    move = next((way for way, by in STRIDES.items() if now.at + by == known[now]), "wait")
    return Hint(move, tr("On a sure way out."))


@lru_cache(maxsize=1)
def _steps_known(field: Field) -> dict[Moment, int]:
    """The cache of safe steps on this field: the spot to go to from each moment.

    A way is kept and followed, because a fresh search from halfway along might wander off.
    """
    return {}


def _generators_way(world: World, seen: Knowledge, door: int) -> list[tuple[Moment, int]]:
    level = level_at(world, place_of(world))
    now, steps, peril = seen.now, [], world.one(DungeonOptions).peril
    ways = level.ways if now.turn else arena.ways_of(level, laws_of(place_of(world).entries(peril)))
    for way in (way for way in ways if way[-1] == door and len(way) > now.turn):
        is_on_it = (level.opening.at, *way)[now.turn] == now.at
        if is_on_it and level.field(seen.field.laws).floor == seen.field.floor:
            for to in way[now.turn :] if leads_out(now, way[now.turn :], seen.field) else ():
                steps.append((now, to))
                now = advance(now, to, seen.field)
    return steps


def _new_way(seen: Knowledge, door: int) -> list[tuple[Moment, int]]:
    now = seen.now
    if now.turn % _SEARCH_EVERY:
        return []
    safe = seen.field.floor & ~sum(seen.items.get(name, 0) for name in AVOIDED) | 1 << now.at
    if warden_in(now):
        return arena.find_way_out(now, seen.field, safe, door, now.turn + 120, 2 * arena.BEAM) or []
    return find_way_out(now, seen.field, safe, door, now.turn + 120, 2 * CHECK_BUDGET) or []
