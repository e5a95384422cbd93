"""Putting a level into the world, and reading its terrain and its player back."""

import numpy as np
from numpy.typing import NDArray

from components.dungeon import (
    DRAWN,
    FLOOR,
    Depth,
    Door,
    DungeonOptions,
    Explored,
    Ghost,
    Item,
    Player,
    Terrain,
    Trail,
)
from components.grid import Position
from components.play import Origin, Turn
from levels.dungeon.generator import generate
from levels.dungeon.layout import Layout, Mask
from systems.inventory import contents
from systems.world import ROOT, World

_LEFT_BEHIND = ("key", "map")


def player_of(world: World) -> int:
    return world.ids(Player)[0]


def player_cell(world: World) -> Position:
    return world.get(player_of(world), Position)


def carried(world: World, kind: str) -> list[int]:
    return [e for e in contents(world, player_of(world)) if world.get(e, Item).kind == kind]


def as_grid(world: World, cells: bytes) -> NDArray[np.uint8]:
    terrain = world.one(Terrain)
    return np.frombuffer(cells, dtype=np.uint8).reshape(terrain.height, terrain.width)


def floor_of(world: World) -> Mask:
    floor: Mask = as_grid(world, world.one(Terrain).cells) == FLOOR
    return floor


def generated(world: World, level: int) -> Layout:
    options = world.one(DungeonOptions)
    return generate(world.one(Origin).seed, level, options.width, options.height)


def enter_level(world: World, level: int, layout: Layout) -> None:
    player = player_of(world)
    left = [entity for kind in _LEFT_BEHIND for entity in carried(world, kind)]
    for entity in [*left, *world.ids(Position)]:
        if entity != player:
            world.despawn(entity)
    height, width = layout.terrain.shape
    trail = bytearray(width * height)
    for x, y in layout.footprints:
        trail[y * width + x] = DRAWN
    world.put(ROOT, Depth(level, world.one(Turn).number))
    world.put(ROOT, Terrain(width, height, layout.terrain.tobytes()))
    world.put(ROOT, Explored(bytes(width * height)))
    world.put(ROOT, Trail(bytes(trail)))
    world.put(player, Position(*layout.start))
    for cell, is_open in layout.doors:
        world.spawn(Position(*cell), Door(is_open))
    for cell, kind in layout.items:
        world.spawn(Position(*cell), Item(kind))
    for cell in layout.ghosts:
        world.spawn(Position(*cell), Ghost(rests_every=2 + level))
