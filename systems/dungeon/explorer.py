"""The hint: an explorer's next step, worked out from what has been seen."""

from collections.abc import Iterator

import numpy as np

from components.dungeon import HAZARDS
from components.grid import DIRECTIONS
from components.scene import Hint, Scene
from levels.dungeon.layout import UNREACHABLE, Cell, Mask, cells_of, distances
from systems.dungeon.level import floor_of
from systems.dungeon.scene import scene
from systems.dungeon.sight import known_cells
from systems.world import World

_HAZARD_COST = 60
_NEAR_GHOST_COST = 120


def hint(world: World) -> Hint | None:
    seen, known = scene(world, reveal=False), known_cells(world)
    floor = floor_of(world) & known
    cost = floor.astype(np.uint8)
    for piece in seen.pieces:
        if piece.sprite in (*HAZARDS, "open door"):
            cost[piece.y, piece.x] = _HAZARD_COST if piece.sprite in HAZARDS else 1
    ghosts = _cells(seen, "ghost")
    if ghosts and "potion" not in seen.facts["inventory"]:
        cost[distances(floor, ghosts) <= 1] = _NEAR_GHOST_COST

    x, y = seen.facts["position"]
    steps = {move: (x + step.dx, y + step.dy) for move, step in DIRECTIONS.items()}
    steps = {m: (x, y) for m, (x, y) in steps.items() if _is_inside(seen, x, y)}
    for goals, aim in _goals(seen, floor, known):
        to_goal = distances(cost, goals)
        ways = {
            move: int(to_goal[y, x]) + int(cost[y, x]) - 1
            for move, (x, y) in steps.items()
            if cost[y, x] and to_goal[y, x] != UNREACHABLE
        }
        if ways:
            best = min(ways, key=ways.__getitem__)
            return Hint(best, f"Go {best}, {aim}.")
    return Hint("wait", "Wait: nothing is left to explore.")


def _goals(seen: Scene, floor: Mask, known: Mask) -> Iterator[tuple[list[Cell], str]]:
    """The most pressing first."""
    if seen.facts["irradiated"] or seen.facts["health"] <= 50:
        yield _cells(seen, "first aid"), "towards the first aid"
    for wanted in ("potion", "map", "key", "open door"):
        yield _cells(seen, wanted), f"towards the {wanted}"
    dark = np.pad(~known, 1)
    edge = dark[:-2, 1:-1] | dark[2:, 1:-1] | dark[1:-1, :-2] | dark[1:-1, 2:]
    yield cells_of(floor & edge), "towards the nearest unexplored ground"


def _cells(seen: Scene, sprite: str) -> list[Cell]:
    return [(piece.x, piece.y) for piece in seen.pieces if piece.sprite == sprite]


def _is_inside(seen: Scene, x: int, y: int) -> bool:
    return 0 <= x < seen.width and 0 <= y < seen.height
