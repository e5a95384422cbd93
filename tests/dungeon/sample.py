from components.dungeon import Item
from components.grid import Position
from systems.dungeon.sight import known_cells

OPTIONS = [{}, {"fog": "room", "level": 4}, {"fog": "off", "width": 30, "height": 20}]
BAD_MOVES = ["north", "up 2"]


def scramble(world):
    known = known_cells(world)
    for entity, at, _ in world.each(Position, Item):
        if not known[at.y, at.x]:
            world.put(entity, Item("potion"))
