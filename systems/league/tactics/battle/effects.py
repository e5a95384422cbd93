"""What can happen to a unit: damage, healing, pins and pushes."""

from components.health import Health
from components.league_tactics import Aim, Foe, Pinned, Place, Progress
from levels.league.tactics.cells import RAYS
from levels.league.tactics.kinds import CRASH, shield_in
from systems.health import is_alive
from systems.league.tactics.battle.units import blocked_cells, kind_of, unit_at
from systems.world import World


def hurt(world: World, cell: int, damage: int) -> None:
    """Damage whoever stands in a cell. The Great Magician's shield limits what he loses."""
    if (unit := unit_at(world, cell)) is None or damage <= 0:
        return
    health = world.get(unit, Health)
    shield = shield_in(world.one(Progress).round) if kind_of(world, unit) == "magician" else 0
    least = min(health.points, shield)
    world.put(unit, Health(max(least, health.points - damage), health.maximum))


def heal(world: World, unit: int, amount: int) -> None:
    """Give a living unit health, up to its maximum."""
    if is_alive(world, unit):
        health = world.get(unit, Health)
        world.put(unit, Health(min(health.maximum, health.points + amount), health.maximum))


def pin(world: World, cell: int, rounds: int) -> None:
    """Cancel the attack of the foe in a cell, and pin it. The Great Magician is immune."""
    foe = unit_at(world, cell)
    if foe is not None and world.has(foe, Foe) and kind_of(world, foe) != "magician":
        pinned = world.find(foe, Pinned)
        world.put(foe, Pinned(max(rounds, pinned.rounds if pinned else 0)))
        world.drop(foe, Aim)


def push(world: World, cell: int, direction: int, distance: int, crashes: bool = True) -> None:
    """Slide the unit in a cell until something stops it. A crash hurts both, and stuns a foe."""
    unit = unit_at(world, cell)
    if unit is None or kind_of(world, unit) == "lantern":
        return
    blocked = blocked_cells(world)
    for _ in range(distance):
        ahead = RAYS[cell][direction]
        if not ahead or ahead[0] in blocked:
            if crashes:
                _crash(world, cell, ahead[:1])
            return
        world.put(unit, Place(cell := ahead[0]))


def _crash(world: World, cell: int, obstacle: tuple[int, ...]) -> None:
    """Hurt and stun a pushed unit, and hurt what it hit. `obstacle` is empty at the rim."""
    hurt(world, cell, CRASH)
    pin(world, cell, 1)
    for struck in obstacle:
        hurt(world, struck, CRASH)
