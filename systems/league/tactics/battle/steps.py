"""Walking: where a unit can go, and a hero's steps, which can be taken back."""

from components.league_tactics import (
    SIDES,
    Battlefield,
    Foe,
    Moved,
    Order,
    Place,
    Progress,
    Stepped,
    Stride,
)
from levels.league.tactics.cells import NEIGHBOURS
from systems.league.tactics.battle.units import cell_of, numbered, occupants, traits_of
from systems.world import World


def step(world: World) -> None:
    """Move the ordered hero, and remember where its walk began."""
    order = world.one(Order)
    hero = numbered(world, order.number)
    start = start_of_walk(world, hero)
    world.put(hero, Place(order.cell))
    if order.cell == start:
        world.drop(hero, Stepped)
    else:
        world.put(hero, Stepped(start))


def take_steps_back(world: World) -> None:
    for hero, stepped in world.each(Stepped):
        world.put(hero, Place(stepped.origin))
        world.drop(hero, Stepped)


def make_steps_final(world: World) -> None:
    for hero, _ in world.each(Stepped):
        world.drop(hero, Stepped)
        world.put(hero, Moved())


def start_of_walk(world: World, unit: int) -> int:
    """The unit's cell before any step that can still be taken back."""
    stepped = world.find(unit, Stepped)
    return stepped.origin if stepped else cell_of(world, unit)


def steps_of(world: World, unit: int) -> int:
    """How many cells the unit can walk in a round."""
    stride = world.find(unit, Stride)
    return traits_of(world, unit).steps + (stride.steps if stride else 0)


def walkable_cells(world: World, unit: int) -> list[int]:
    """The cells in which a unit could end its walk, nearest first.

    A unit passes through its own side and nothing else, and foes keep out of fire.
    """
    side, standing = SIDES[traits_of(world, unit).side], occupants(world)
    closed = {cell for cell, other in standing.items() if not world.has(other, side)}
    closed.update(world.one(Battlefield).rocks)
    if world.has(unit, Foe):
        closed.update(cell for cell, _ in world.one(Progress).fires)
    edge = [start_of_walk(world, unit)]
    found = list(edge)
    for _ in range(steps_of(world, unit)):
        beside = dict.fromkeys(near for cell in edge for near in NEIGHBOURS[cell])
        edge = [cell for cell in beside if cell not in closed and cell not in found]
        found += edge
    return [cell for cell in found if standing.get(cell, unit) == unit]
