"""The systems that bring ghosts in, walk them, and take them away."""

from components.health import Health
from components.hedge import (
    Armour,
    Due,
    Ended,
    Fate,
    Ghost,
    Held,
    Marching,
    Pace,
    Route,
    Splits,
    Spot,
    Trail,
)
from components.play import Component
from levels.hedge.ghosts import GHOSTS, half
from levels.hedge.ways import way_of
from systems.health import hurt
from systems.hedge.lanterns import frosts_of
from systems.hedge.outlook import coming_wave, defence_of, seedling_of
from systems.world import World


def muster(world: World) -> None:
    """Line the wave's ghosts up outside their gates, each with its way."""
    defence = defence_of(world)
    for index, troop in enumerate(coming_wave(world).troops):
        kind = GHOSTS[troop.kind]
        route = Route(way_of(defence, troop.gate, kind.slips))
        for place in range(troop.count):
            due = Due(troop.start + place * kind.gap)
            _spawn(world, Ghost(troop.kind, index), troop.health, route, due)


def walk(world: World) -> None:
    """Each ghost walks at its pace until frost catches it. One that is held waits instead."""
    frosts = frosts_of(world)
    for ghost, spot, pace in world.each(Spot, Pace):
        if (held := world.find(ghost, Held)) and held.steps:
            world.put(ghost, Held(held.steps - 1))
            world.put(ghost, Trail((spot.cell,)))
            continue
        world.drop(ghost, Held)
        ahead, trail = world.get(ghost, Route).ahead, []
        for cell in ahead[: pace.cells]:
            trail.append(cell)
            if steps := next((holds for holds, cells in frosts if cell in cells), 0):
                world.put(ghost, Held(steps))
                break
        _move(world, ghost, tuple(trail))


def bite(world: World) -> None:
    """A ghost that has reached the seedling hurts it, and is gone."""
    for entity, ghost, route in world.each(Ghost, Route):
        if not route.ahead:
            hurt(world, seedling_of(world), GHOSTS[ghost.kind].bite)
            _remove(world, entity)


def enter(world: World) -> None:
    """The ghosts that are due step into their gates."""
    for ghost, due, route in world.each(Due, Route):
        if due.step == world.one(Marching).step:
            world.drop(ghost, Due)
            _move(world, ghost, route.ahead[:1])


def dispel(world: World) -> None:
    """Remove the ghosts that have no health left. One that splits leaves two in its cell."""
    for entity, ghost, health in world.each(Ghost, Health):
        if health.points:
            continue
        if splits := world.find(entity, Splits):
            place = world.get(entity, Route), world.get(entity, Spot)
            for _ in range(2):
                _spawn(world, Ghost(splits.into, ghost.troop), half(health.maximum), *place)
        _remove(world, entity)


def _spawn(world: World, ghost: Ghost, health: int, *more: Component) -> None:
    kind = GHOSTS[ghost.kind]
    entity = world.spawn(ghost, Health(health, health), Pace(kind.pace), *more)
    if kind.armour:
        world.put(entity, Armour(kind.armour))
    if kind.splits:
        world.put(entity, Splits(kind.splits))


def _move(world: World, ghost: int, trail: tuple[int, ...]) -> None:
    """Take a ghost along the first cells of its route."""
    world.put(ghost, Route(world.get(ghost, Route).ahead[len(trail) :]))
    world.put(ghost, Spot(trail[-1]))
    world.put(ghost, Trail(trail))


def _remove(world: World, entity: int) -> None:
    ghost, cell = world.get(entity, Ghost), world.get(entity, Spot).cell
    world.emit(Ended(Fate(ghost.kind, ghost.troop, cell, world.get(entity, Health).points)))
    world.despawn(entity)
