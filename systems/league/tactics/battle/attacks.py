"""The attacks that foes have announced."""

from components.league_tactics import Aim, Boost, Facing, Identity, Power, Struck
from levels.league.tactics.cells import RAYS, abreast
from systems.health import is_alive
from systems.league.tactics.battle.effects import hurt
from systems.league.tactics.battle.units import blocked_cells, cell_of, kind_of, traits_of
from systems.league.tactics.commentary import tell_attack
from systems.world import World


def attack(world: World) -> None:
    """Each foe that has aimed attacks, in the order of their numbers."""
    for foe, identity, _ in world.each(Identity, Aim):
        if cells := struck_cells(world, foe):
            damage = _damage_of(world, foe)
            for cell in cells:
                hurt(world, cell, damage)
            world.emit(Struck(identity.number, identity.kind, cells))
            tell_attack(world, identity)


def struck_cells(world: World, foe: int) -> tuple[int, ...]:
    """The cells that a foe's attack would hit from where the foe stands."""
    aim, facing = world.find(foe, Aim), world.get(foe, Facing).direction
    ray = RAYS[cell_of(world, foe)][facing]
    if not (aim and ray and is_alive(world, foe)):
        return ()
    match traits_of(world, foe).attack:
        case "shot":
            blocked = blocked_cells(world)
            return (next((cell for cell in ray if cell in blocked), ray[-1]),)
        case "sweep":
            return abreast(ray[0], facing)
        case "beam":
            return ray
        case _:
            return ray[aim.reach - 1 : aim.reach]


def snarer_of(world: World, cell: int) -> int | None:
    """The spider that is about to bite this cell. A hero there cannot walk away."""
    spiders = (foe for foe in world.ids(Aim) if kind_of(world, foe) == "spider")
    return next((spider for spider in spiders if cell in struck_cells(world, spider)), None)


def _damage_of(world: World, foe: int) -> int:
    power, boost = world.find(foe, Power), world.find(foe, Boost)
    damage = max(1, traits_of(world, foe).damage + (power.damage if power else 0))
    return damage + (boost.damage if boost else 0)
