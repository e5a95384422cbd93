from typing import Any

from components.grid import Position
from components.play import Score
from components.scene import Piece, Scene
from components.twenty48 import Splits, Tile, Twenty48Options
from components.words import joined, tr, tr_count
from systems.world import ROOT, World


def values(world: World) -> list[list[int]]:
    size = world.one(Twenty48Options).size
    rows = [[0] * size for _ in range(size)]
    for _, position, tile in world.each(Position, Tile):
        rows[position.y][position.x] = tile.value
    return rows


def best_tile(world: World) -> int:
    return max(tile.value for tile in world.column(Tile))


def is_stuck(world: World) -> bool:
    """Whether no swipe would change anything."""
    if len(world.ids(Tile)) < world.one(Twenty48Options).size ** 2:
        return False
    rows = values(world)
    lines = [*rows, *zip(*rows, strict=True)]
    return not any(line[i] == line[i + 1] for line in lines for i in range(len(line) - 1))


def scene(world: World, reveal: bool) -> Scene:
    rows = values(world)
    best = best_tile(world)
    facts: dict[str, Any] = {"best_tile": best}
    summary = tr_count(
        "{count} point, best tile {best}",
        "{count} points, best tile {best}",
        world.one(Score).points,
        best=str(best),
    )
    if splits := world.find(ROOT, Splits):
        facts["splits"] = {str(tile): ms for tile, ms in splits.times}
        summary = joined(
            [tr("Sprint to {goal}", goal=str(world.one(Twenty48Options).goal)), summary], ", "
        )
    return Scene(
        width=len(rows),
        height=len(rows),
        board=tuple(" ".join(str(value or ".") for value in row) for row in rows),
        facts=facts,
        summary=summary,
        pieces=tuple(
            Piece(entity, position.x, position.y, str(tile.value))
            for entity, position, tile in world.each(Position, Tile)
        ),
    )
