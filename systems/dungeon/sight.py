"""What the player sees now, and what is remembered."""

from functools import lru_cache

import numpy as np

from components.dungeon import FLOOR, Cell, Depth, DungeonOptions, Explored, Glimpse, Terrain
from levels.dungeon.ground import Ground
from levels.dungeon.layout import (
    UNREACHABLE,
    Haunt,
    Mask,
    distances,
    field_of_view,
    grown,
    neighbours,
    room_floor,
)
from systems.dungeon.ghosts import ground_of, haunts_of
from systems.dungeon.haunting import danger
from systems.dungeon.level import as_grid, carried, floor_of, level_turn, player_cell
from systems.world import ROOT, World

_LANTERN = {"halls": 8, "caves": 6, "crypt": 5, "sanctum": 7}
_DIMMEST, _OIL = 4, 4
_CORRIDOR_STEPS = 2


def lantern_radius(world: World) -> int:
    depth = world.one(Depth)
    return max(_DIMMEST, _LANTERN[depth.region] + depth.light) + _OIL * depth.oiled


def in_view(world: World) -> Mask:
    """The cells that the lantern lights. The mask is shared: do not change it."""
    terrain, eye, depth = world.one(Terrain), player_cell(world), world.one(Depth)
    if world.one(DungeonOptions).fog != "room":
        return _lantern_view(terrain, eye, lantern_radius(world))
    # A cave is all one room, so its "room" ends where the lantern would.
    reach = lantern_radius(world) if depth.region == "caves" else UNREACHABLE - 1
    return _room_view(terrain, eye, reach, _CORRIDOR_STEPS + _OIL * depth.oiled)


def fog_is_lifted(world: World) -> bool:
    return world.one(DungeonOptions).fog == "off" or bool(carried(world, "map"))


def known_cells(world: World) -> Mask:
    explored = as_grid(world, world.one(Explored).cells).view(np.bool_)
    return np.ones_like(explored) if fog_is_lifted(world) else explored


def shown_cells(world: World) -> Mask:
    """The cells to draw: all that are known, or with `fog=room` only those in view."""
    forgets = world.one(DungeonOptions).fog == "room" and not fog_is_lifted(world)
    return in_view(world) if forgets else known_cells(world)


def looming(world: World) -> list[Haunt]:
    """The unlit ghosts that threaten the next step, as one can round a doorpost in `fog=room`."""
    if world.one(DungeonOptions).fog != "room":
        return []
    lit, turn = in_view(world), level_turn(world) + 1
    ground, here = ground_of(world, floor_of(world), Ground), player_cell(world)
    cells = {(x, y) for x, y in neighbours(here, lit.shape).values() if ground.floor[y, x]}
    unlit = (haunt for haunt in haunts_of(world).values() if not lit[haunt.cell[::-1]])
    return [haunt for haunt in unlit if danger([haunt], turn, ground) & cells]


def look_around(world: World) -> None:
    before, lit = world.one(Explored).cells, in_view(world)
    after = (as_grid(world, before) | lit).tobytes()
    if after != before:
        world.put(ROOT, Explored(after))
    for entity, ((x, y), ghost) in haunts_of(world).items():
        if lit[y, x]:
            world.put(entity, Glimpse(level_turn(world), (x, y), ghost))


@lru_cache(maxsize=2)  # a turn, its scene and its hint all ask the same
def _lantern_view(terrain: Terrain, eye: Cell, radius: int) -> Mask:
    floor = _floor(terrain)
    seen, (left, top) = field_of_view(floor, eye, radius)
    lit = np.zeros_like(floor)
    lit[top : top + seen.shape[0], left : left + seen.shape[1]] = seen
    return lit


@lru_cache(maxsize=2)
def _room_view(terrain: Terrain, eye: Cell, room_steps: int, corridor_steps: int) -> Mask:
    floor = _floor(terrain)
    rooms = room_floor(floor)
    if rooms[eye[1], eye[0]]:
        return grown(distances(rooms, [eye]) <= room_steps)
    return grown(distances(floor, [eye]) <= corridor_steps)


def _floor(terrain: Terrain) -> Mask:
    floor: Mask = np.frombuffer(terrain.cells, dtype=np.uint8) == FLOOR
    return floor.reshape(terrain.height, terrain.width)
