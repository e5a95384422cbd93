"""Where angels land, and what they do to whoever is there."""

from collections import Counter

from msgspec.structs import replace

from components.health import Health
from components.league_tactics import (
    SIDES,
    Aim,
    Battlefield,
    Foe,
    Identity,
    Landed,
    Pinned,
    Place,
    Power,
    Stride,
)
from levels.league.tactics.cells import APART, CELLS, NEIGHBOURS
from levels.league.tactics.kinds import GIFTS, RAISED_HEALTH, Gift
from systems.health import is_alive
from systems.league.tactics.battle.effects import heal, hurt
from systems.league.tactics.battle.units import (
    blocked_cells,
    cell_of,
    due_now,
    kind_of,
    living,
    traits_of,
    unit_at,
)
from systems.league.tactics.commentary import tell_landing
from systems.world import ROOT, World


def land_angel(world: World) -> None:
    for angel in due_now(world, world.one(Battlefield).angels):
        taker, number = unit_at(world, angel.cell), None
        if taker is not None:
            number = world.get(taker, Identity).number
            _give(world, taker, GIFTS[angel.name])
            if angel.name == "Spawner":
                _raise_fallen(world, taker)
        world.emit(Landed(angel.name, angel.cell, number))
        tell_landing(world, angel)


def announce_angel(world: World) -> None:
    """Move this round's angel beside the most foes, if it is a harmful one."""
    for due in due_now(world, world.one(Battlefield).angels):
        if GIFTS[due.name].health < 0:
            field, moved = world.one(Battlefield), replace(due, cell=_beside_foes(world, due.cell))
            angels = tuple(moved if angel is due else angel for angel in field.angels)
            world.put(ROOT, replace(field, angels=angels))


def _give(world: World, taker: int, gift: Gift) -> None:
    health = world.get(taker, Health)
    world.put(taker, Health(health.points, health.maximum + gift.maximum))
    if gift.power:
        world.put(taker, Power((world.find(taker, Power) or Power(0)).damage + gift.power))
    if gift.stride:
        world.put(taker, Stride((world.find(taker, Stride) or Stride(0)).steps + gift.stride))
    if gift.health >= 0:
        heal(world, taker, gift.health)
    else:
        hurt(world, cell_of(world, taker), -gift.health)


def _raise_fallen(world: World, taker: int) -> None:
    """Bring back the first fallen unit of the taker's side, in the nearest free cell."""
    side = world.ids(SIDES[traits_of(world, taker).side])
    fallen = next((unit for unit in side if not is_alive(world, unit)), None)
    if fallen is None or kind_of(world, fallen) == "magician":
        return
    blocked, apart = blocked_cells(world), APART[cell_of(world, taker)]
    world.put(fallen, Place(min((c for c in CELLS if c not in blocked), key=apart.__getitem__)))
    world.put(fallen, Health(RAISED_HEALTH, world.get(fallen, Health).maximum))
    world.drop(fallen, Aim)
    world.drop(fallen, Pinned)


def _beside_foes(world: World, near: int) -> int:
    """The free cell with the most foes beside it. Of equals, the closest to `near`."""
    field = world.one(Battlefield)
    awaited = due_now(world, field.seeds + field.arrivals)
    taken = {*blocked_cells(world), *field.circle, *(due.cell for due in awaited)}
    beside = (cell for foe in living(world, Foe) for cell in NEIGHBOURS[cell_of(world, foe)])
    foes = Counter(cell for cell in beside if cell not in taken)
    return min(foes, key=lambda cell: (-foes[cell], APART[near][cell], cell), default=near)
