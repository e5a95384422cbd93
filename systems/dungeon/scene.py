import numpy as np

from components.dungeon import (
    DRAWN,
    FLOOR,
    LETTERS,
    PILLAR,
    ROCK,
    WALL,
    Depth,
    Door,
    DungeonOptions,
    Ghost,
    Item,
    Sight,
    Terrain,
    Trail,
)
from components.grid import Position
from components.health import Health, Lingering
from components.scene import Piece, Scene
from levels.dungeon.layout import Mask
from systems.dungeon.level import as_grid, carried, player_cell, player_of
from systems.dungeon.sight import fog_is_lifted, in_view, known_cells
from systems.inventory import contents
from systems.world import World

_LETTERS = LETTERS | {"player": "@", "ghost": "G", "locked door": "D", "open door": "O"}


def scene(world: World, reveal: bool) -> Scene:
    terrain, lit, known = world.one(Terrain), in_view(world), known_cells(world)
    if reveal or fog_is_lifted(world):
        shown = watched = np.ones_like(lit)
    else:
        shown, watched = lit if world.one(DungeonOptions).fog == "room" else known, lit
    cells = as_grid(world, terrain.cells)
    trail = as_grid(world, world.one(Trail).cells)
    footprints = trail * (shown if carried(world, "marker") else shown & (trail == DRAWN))
    visible = np.where(shown, cells, ROCK).astype(np.uint8)
    pieces = _pieces(world, shown, watched)

    letters = np.where(footprints, ord(","), visible).astype(np.uint8)
    for piece in pieces:
        letters[piece.y, piece.x] = ord(_LETTERS[piece.sprite])
    floor = cells == FLOOR
    ringed = floor[:-2, 1:-1] & floor[2:, 1:-1] & floor[1:-1, :-2] & floor[1:-1, 2:]
    visible[1:-1, 1:-1][ringed & (visible[1:-1, 1:-1] == WALL)] = PILLAR
    explored = 100 * int(np.count_nonzero(floor & known)) // int(np.count_nonzero(floor))

    player, at, level = player_of(world), player_cell(world), world.one(Depth).level
    health = world.get(player, Health).points
    inventory = [world.get(item, Item).kind for item in contents(world, player)]
    return Scene(
        width=terrain.width,
        height=terrain.height,
        board=tuple(row.tobytes().decode() for row in letters),
        facts={
            "level": level,
            "health": health,
            "irradiated": world.has(player, Lingering),
            "inventory": inventory,
            "position": [at.x, at.y],
        },
        summary=f"Level {level}, with {health} health{' and the key' * ('key' in inventory)}",
        pieces=pieces,
        detail=Sight(visible.tobytes(), lit.tobytes(), footprints.tobytes(), explored),
    )


def _pieces(world: World, shown: Mask, watched: Mask) -> tuple[Piece, ...]:
    """Lowest first. Things stay put, so they can be remembered; a ghost has to be watched."""
    things = [(e, at, item.kind) for e, at, item in world.each(Position, Item)]
    things += [
        (e, at, "open door" if door.open else "locked door")
        for e, at, door in world.each(Position, Door)
    ]
    seen = [(e, at, sprite) for e, at, sprite in things if shown[at.y, at.x]]
    seen += [(e, at, "ghost") for e, at, _ in world.each(Position, Ghost) if watched[at.y, at.x]]
    seen.append((player_of(world), player_cell(world), "player"))
    return tuple(Piece(entity, at.x, at.y, sprite) for entity, at, sprite in seen)
