"""What the player sees now, and what is remembered."""

import numpy as np
import tcod.constants
import tcod.map

from components.dungeon import DungeonOptions, Explored
from components.grid import Position
from levels.dungeon.layout import UNREACHABLE, Mask, distances, grown, room_floor
from systems.dungeon.level import as_grid, carried, floor_of, player_cell
from systems.world import ROOT, World

LANTERN_RADIUS = 8
_CORRIDOR_STEPS = 2


def in_view(world: World) -> Mask:
    """The cells that the lantern lights."""
    floor, at = floor_of(world), player_cell(world)
    if world.one(DungeonOptions).fog == "room":
        return _room_view(floor, at)
    return tcod.map.compute_fov(
        floor, (at.y, at.x), LANTERN_RADIUS, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    )


def fog_is_lifted(world: World) -> bool:
    return world.one(DungeonOptions).fog == "off" or bool(carried(world, "map"))


def known_cells(world: World) -> Mask:
    explored = as_grid(world, world.one(Explored).cells).view(np.bool_)
    return np.ones_like(explored) if fog_is_lifted(world) else explored


def look_around(world: World) -> None:
    before = world.one(Explored).cells
    after = (as_grid(world, before) | in_view(world)).tobytes()
    if after != before:
        world.put(ROOT, Explored(after))


def _room_view(floor: Mask, at: Position) -> Mask:
    rooms, here = room_floor(floor), [(at.x, at.y)]
    if rooms[at.y, at.x]:
        return grown(distances(rooms, here) != UNREACHABLE)
    return grown(distances(floor, here) <= _CORRIDOR_STEPS)
