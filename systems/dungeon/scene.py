"""What the player may see of the dungeon."""

import numpy as np
from numpy.typing import NDArray

from components.dungeon import (
    AIMED_TOOLS,
    DRAWN,
    FLOOR,
    PILLAR,
    ROCK,
    WALL,
    Cell,
    Depth,
    Fading,
    Ghost,
    Intent,
    Sight,
    Tally,
    Terrain,
    Trail,
)
from components.dungeon_expedition import EXPEDITION_LETTERS
from components.health import Health, Lingering
from components.scene import Piece, Scene
from components.words import tr
from levels.dungeon.ground import Ground
from levels.dungeon.layout import STEPS, Haunt, Mask
from systems.dungeon.descent import all_charts, is_last_level
from systems.dungeon.ghosts import ground_of, haunts_of
from systems.dungeon.haunting import danger
from systems.dungeon.intents import intents_of
from systems.dungeon.level import (
    as_grid,
    floor_of,
    heading_of,
    inventory,
    level_turn,
    player_cell,
    player_of,
    things,
)
from systems.dungeon.sight import (
    fog_is_lifted,
    in_view,
    known_cells,
    lantern_radius,
    looming,
    shown_cells,
)
from systems.dungeon.tools import landing
from systems.play import is_over
from systems.world import World

_LETTERS = EXPEDITION_LETTERS | {"player": "@"}


def scene(world: World, reveal: bool) -> Scene:
    """Classic's scene. Things are remembered where they were seen, but ghosts show only in view."""
    lit, sees_all = in_view(world), reveal or fog_is_lifted(world)
    haunts = {e: h for e, h in haunts_of(world).items() if sees_all or lit[h.cell[::-1]]}
    floor = floor_of(world) if reveal else floor_of(world) & shown_cells(world)
    marked = _danger(world, list(haunts.values()), floor)
    return scene_with(world, reveal, intents_of(world, haunts), marked)


def scene_with(
    world: World, reveal: bool, intents: dict[int, Intent], marked: list[list[int]]
) -> Scene:
    """Build the scene that all modes share, from the shown ghosts and the cells they threaten."""
    terrain, lit, held = world.one(Terrain), in_view(world), inventory(world)
    shown = np.ones_like(lit) if reveal else shown_cells(world)
    cells, trail = as_grid(world, terrain.cells), as_grid(world, world.one(Trail).cells)
    floor = cells == FLOOR
    footprints = trail * (shown if "marker" in held else shown & (trail == DRAWN))
    visible = np.where(shown, cells, np.uint8(ROCK))

    haunts = {entity: haunt for entity, haunt in haunts_of(world).items() if entity in intents}
    pieces = [Piece(e, x, y, name) for e, (x, y), name in things(world) if shown[y, x]]
    pieces += [Piece(e, *cell, _name_of(ghost)) for e, (cell, ghost) in haunts.items()]
    pieces.append(Piece(player_of(world), *player_cell(world), "player"))
    board = _board(visible, footprints, pieces)
    ringed = floor[:-2, 1:-1] & floor[2:, 1:-1] & floor[1:-1, :-2] & floor[1:-1, 2:]
    visible[1:-1, 1:-1][ringed & (visible[1:-1, 1:-1] == WALL)] = PILLAR

    player, depth, turn = player_of(world), world.one(Depth), level_turn(world)
    health = world.get(player, Health).points
    explored = int(np.count_nonzero(floor & known_cells(world)))
    charts = tuple(all_charts(world)) if is_over(world) else ()
    return Scene(
        width=terrain.width,
        height=terrain.height,
        board=board,
        facts={
            "level": depth.level,
            "health": health,
            "irradiated": world.has(player, Lingering),
            "inventory": held,
            "position": list(player_cell(world)),
            "region": depth.region,
            "turn": turn,
            "midnight": depth.midnight,
            "treasure": world.one(Tally).treasure,
            "escaping": is_last_level(world) and "key" in held,
            "ghosts": [
                {
                    "kind": ghost.kind,
                    "position": list(cell),
                    "state": intents[entity].state,
                    "next": list(intents[entity].next),
                    "touches": intents[entity].strikes,
                }
                for entity, (cell, ghost) in haunts.items()
            ],
            "danger": marked,
            "explorer": None,
            "relics": [],
            "omen": None,
            "offer": [],
        },
        summary=tr(
            "Level {level}, with {health} health and the key", level=depth.level, health=health
        )
        if "key" in held
        else tr("Level {level}, with {health} health", level=depth.level, health=health),
        pieces=tuple(pieces),
        detail=Sight(
            terrain=visible.tobytes(),
            lit=lit.tobytes(),
            footprints=footprints.tobytes(),
            explored_percent=100 * explored // int(np.count_nonzero(floor)),
            lantern=lantern_radius(world),
            heading=heading_of(world),
            states={entity: intent.state for entity, intent in intents.items()},
            turns_left={entity: fading.turns for entity, fading in world.each(Fading)},
            aims={tool: _aims(world, tool, floor) for tool in AIMED_TOOLS if tool in held},
            tally=world.one(Tally),
            charts=charts,
            intents=intents,
        ),
    )


def _board(
    visible: NDArray[np.uint8], footprints: NDArray[np.uint8], pieces: list[Piece]
) -> tuple[str, ...]:
    letters = np.where(footprints, np.uint8(ord(",")), visible)
    for piece in pieces:
        letters[piece.y, piece.x] = ord(_LETTERS[piece.sprite])
    text, width = letters.tobytes().decode(), letters.shape[1]
    return tuple(text[start : start + width] for start in range(0, len(text), width))


def _name_of(ghost: Ghost) -> str:
    return "sleeper" if ghost.mood == "asleep" else ghost.kind


def _danger(world: World, haunts: list[Haunt], floor: Mask) -> list[list[int]]:
    haunts = haunts + looming(world)
    if not haunts or is_over(world):
        return []
    cells = danger(haunts, level_turn(world) + 1, ground_of(world, floor, Ground))
    height, width = floor.shape
    return [[x, y] for x, y in sorted(cells) if 0 <= x < width and 0 <= y < height and floor[y, x]]


def _aims(world: World, tool: str, floor: Mask) -> dict[str, Cell]:
    seen, here = floor & shown_cells(world), player_cell(world)
    return {move: at for move, step in STEPS.items() if (at := landing(tool, seen, here, step))}
