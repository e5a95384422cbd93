"""Putting entities inside others, and listing what one holds."""

from components.grid import Position
from components.items import Inside
from systems.world import World


def contents(world: World, holder: int) -> list[int]:
    return [entity for entity, inside in world.each(Inside) if inside.holder == holder]


def stow(world: World, entity: int, holder: int) -> None:
    world.drop(entity, Position)
    world.put(entity, Inside(holder))
