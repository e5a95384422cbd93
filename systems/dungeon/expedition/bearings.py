"""The lantern's lean: the compass direction of each key that has not been taken."""

from components.dungeon import Cell, Item
from components.grid import Position
from systems.dungeon.expedition.state import generator_of
from systems.world import World

COMPASS = {
    (0, -1): "north",
    (1, -1): "north-east",
    (1, 0): "east",
    (1, 1): "south-east",
    (0, 1): "south",
    (-1, 1): "south-west",
    (-1, 0): "west",
    (-1, -1): "north-west",
}


def keys_leant_to(world: World) -> list[Cell]:
    """The cells of the keys that the lantern leans towards. In generator 1 it never leans."""
    items = world.each(Position, Item) if generator_of(world) > 1 else ()
    return [(at.x, at.y) for _, at, item in items if item.kind == "key"]


def bearing(start: Cell, goal: Cell) -> Cell:
    """The nearest of the eight compass directions, as -1, 0 or 1 on each axis."""
    dx, dy = goal[0] - start[0], goal[1] - start[1]
    across, down = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
    return across * (5 * abs(dx) > 2 * abs(dy)), down * (5 * abs(dy) > 2 * abs(dx))
