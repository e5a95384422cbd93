"""What each offer holds: the relics that are drawn, and the other wares with their prices."""

from components.dungeon import TOOLS
from components.dungeon_expedition import Offered, Route, Ware
from levels.dungeon.editions import Relics
from levels.dungeon.expedition import content as first
from levels.dungeon.expedition2.content import RELICS
from levels.dungeon.expedition2.tree import WARDEN_LEVELS
from levels.rng import Rng
from systems.dungeon.expedition.state import levels_in, place_of, relics_of
from systems.world import ROOT, World

HOARD = 17  # relics that one seed of generator 1 can offer
REROLL_COINS, DEARER_REROLL = 20, 10
LEAVE, REST = Ware("leave"), Ware("rest")
_AT_A_DOOR, _ELSEWHERE = 3, 2  # relics
_OUTDONE_BY = dict.fromkeys(("owl mask", "dowsing rod", "miner's lamp"), "glass eye")


def partners(name: str, held: tuple[str, ...], relics: Relics) -> tuple[str, ...]:
    """The relics of `held` that share a build with this one."""
    builds = set(relics[name].builds)
    return tuple(other for other in held if other != name and builds & set(relics[other].builds))


def hoard_of(world: World) -> list[str]:
    """The relics that generator 1 can offer in this run: some of them, chosen by the seed."""
    world.stream("relics").shuffle(names := list(first.RELICS))
    place = place_of(world)
    if place.level + 1 == levels_in(world) and len(world.one(Route).lanes) > place.level:
        names = [name for name in names if not first.RELICS[name].early]
    return names[: max(HOARD, len(relics_of(world)) + 6)]


def draw_relics(
    rng: Rng, among: list[str], held: tuple[str, ...], count: int, relics: Relics
) -> list[str]:
    """Draw `count` relics that are not held. If it can, the last shares a build with one held."""
    rng.shuffle(names := [name for name in among if name not in held])
    drawn, rest = names[: count - 1], names[count - 1 :]
    return [*drawn, next((name for name in rest if partners(name, held, relics)), rest[0])]


def first_wares(world: World, source: str, rerolls: int) -> list[Ware]:
    """The wares of an offer in generator 1, which has no rerolls."""
    place, count = place_of(world), _AT_A_DOOR if source == "door" else _ELSEWHERE
    rng = world.stream(f"{source} offer", place.level, place.lane)  # English
    relics = draw_relics(rng, hoard_of(world), relics_of(world), count, first.RELICS)
    if source == "pedlar":
        others = Ware("bandages", 35), Ware(rng.choice(TOOLS[:3]), 20), LEAVE
        return [*(Ware(name, 70) for name in relics), *others]
    return _shrine(relics) if source == "shrine" else [Ware(name) for name in relics]


def wares(world: World, source: str, rerolls: int) -> list[Ware]:
    """The wares of an offer. Its relics are noted, and are never offered again."""
    place, held = place_of(world), relics_of(world)
    offered = (world.find(ROOT, Offered) or Offered()).relics
    unseen = [name for name in RELICS if name not in held + offered]
    unseen = [name for name in unseen if _OUTDONE_BY.get(name) not in held]
    spare = len(unseen) - _still_to_offer(place.level, levels_in(world), source)
    if place.level + 1 >= levels_in(world):
        unseen = [name for name in unseen if not RELICS[name].early]
    count = min(_AT_A_DOOR if source == "door" else _ELSEWHERE, len(unseen))
    count = min(count, max(1, spare)) if source in ("chest", "shrine") else count
    rng = world.stream(f"{source} offer", place.level, place.lane, rerolls)  # English
    relics = draw_relics(rng, unseen, held, count, RELICS) if count else []
    world.put(ROOT, Offered((*offered, *relics)))
    if source == "pedlar":
        others = Ware("bandages", 30), Ware("blessing", 40), Ware(rng.choice(TOOLS[:3]), 15), LEAVE
        return [*(Ware(name, 70) for name in relics), *others]
    if source == "shrine":
        return _shrine(relics)
    is_free = "loaded die" in held and not rerolls
    reroll = Ware("reroll", 0 if is_free else REROLL_COINS + DEARER_REROLL * rerolls)
    can_reroll = 0 < 2 * count <= min(spare, len(unseen))
    return [*map(Ware, relics), REST, *[reroll] * can_reroll]


def _still_to_offer(level: int, levels: int, source: str) -> int:
    """The relics to keep back for the doors and pedlars that are sure to come."""
    doors = max(0, levels - level - (source == "door"))
    return _AT_A_DOOR * doors + _ELSEWHERE * sum(level + 1 < at for at in WARDEN_LEVELS)


def _shrine(relics: list[str]) -> list[Ware]:
    others = Ware("blessing", 40), Ware("tithe", health=10), LEAVE
    return [*(Ware(name, health=20) for name in relics), *others]
