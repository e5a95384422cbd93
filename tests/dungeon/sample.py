from components.dungeon import Ghost, Item
from components.grid import Position
from levels.dungeon.layout import cells_of
from systems.dungeon.expedition.bearings import keys_leant_to
from systems.dungeon.level import floor_of
from systems.dungeon.sight import fog_is_lifted, in_view, known_cells

OPTIONS = [
    {},
    {"fog": "room", "level": 4},
    {"fog": "off", "width": 30, "height": 20, "level": 10, "endless": "on"},
    {"mode": "expedition", "explorer": "thief", "peril": 2},
    {"mode": "dash"},
]
BAD_MOVES = ["north", "up 2", "use", "use salt", "use key", "shut"]


def scramble(world):
    """Unseen items become potions, and unseen ghosts gather just outside the light."""
    known, lit = known_cells(world), in_view(world)
    for entity, at, _ in world.each(Position, Item):
        if not known[at.y, at.x] and (at.x, at.y) not in keys_leant_to(world):
            world.put(entity, Item("potion"))
    dark = cells_of(floor_of(world) & ~lit)
    [(x, y), *_] = cells_of(lit)
    for entity, at, _ in world.each(Position, Ghost):
        if not lit[at.y, at.x] and not fog_is_lifted(world):
            world.put(entity, Position(*min(dark, key=lambda c: abs(c[0] - x) + abs(c[1] - y))))
