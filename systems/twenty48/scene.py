from components.grid import Position
from components.play import Score
from components.scene import Piece, Scene
from components.twenty48 import Tile, Twenty48Options
from systems.world import World


def values(world: World) -> list[list[int]]:
    size = world.one(Twenty48Options).size
    rows = [[0] * size for _ in range(size)]
    for _, position, tile in world.each(Position, Tile):
        rows[position.y][position.x] = tile.value
    return rows


def scene(world: World, reveal: bool) -> Scene:
    rows = values(world)
    best = max(map(max, rows))
    return Scene(
        width=len(rows),
        height=len(rows),
        board=tuple(" ".join(str(value or ".") for value in row) for row in rows),
        facts={"best_tile": best},
        summary=f"{world.one(Score).points:,} points, best tile {best}",
        pieces=tuple(
            Piece(entity, position.x, position.y, str(tile.value))
            for entity, position, tile in world.each(Position, Tile)
        ),
    )
