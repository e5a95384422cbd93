"""Putting a level into the world, and reading its terrain, its things and its player back."""

import numpy as np
from numpy.typing import NDArray

from components.dungeon import (
    DRAWN,
    FLOOR,
    ITEM_LETTERS,
    Cell,
    Depth,
    Door,
    DungeonOptions,
    Explored,
    Fading,
    Gate,
    Item,
    Lure,
    Player,
    Salt,
    Terrain,
    Trail,
)
from components.grid import Position
from components.play import Component, Origin, Turn
from levels.dungeon.generator1.generate import generate
from levels.dungeon.layout import Layout, Mask
from systems.inventory import contents
from systems.world import ROOT, World

GENERATORS = {1: generate}
SALT_TURNS, BELL_TURNS, GATE_TURNS = 20, 12, 25

FIXTURES: dict[str, tuple[Component, ...]] = {
    "locked door": (Door(),),
    "open door": (Door(open=True),),
    "open gate": (Gate(),),
    "shut gate": (Gate(), Fading(GATE_TURNS)),
    "salt ring": (Salt(), Fading(SALT_TURNS)),
    "ringing bell": (Lure(), Fading(BELL_TURNS)),
}
_LEFT_BEHIND = ("key", "map")


def player_of(world: World) -> int:
    return world.ids(Player)[0]


def player_cell(world: World) -> Cell:
    at = world.get(player_of(world), Position)
    return at.x, at.y


def heading_of(world: World) -> Cell:
    return world.get(player_of(world), Player).heading


def level_turn(world: World) -> int:
    """The turns played on this level."""
    return world.one(Turn).number - world.one(Depth).entered_on


def inventory(world: World) -> list[str]:
    return [world.get(item, Item).kind for item in contents(world, player_of(world))]


def carried(world: World, kind: str) -> list[int]:
    return [e for e in contents(world, player_of(world)) if world.get(e, Item).kind == kind]


def placed(world: World, *kinds: type[Component]) -> dict[Cell, int]:
    """The entities on the level that have all of these, by cell."""
    places = ((entity, world.get(entity, Position)) for entity in world.ids(Position, *kinds))
    return {(at.x, at.y): entity for entity, at in places}


def things(world: World) -> list[tuple[int, Cell, str]]:
    """Every item and fixture on the level, seen or not: entity, cell and name, lowest first."""
    found = [(e, at, "salt ring") for e, at, _ in world.each(Position, Salt)]
    found += [
        (e, at, "shut gate" if world.has(e, Fading) else "open gate")
        for e, at, _ in world.each(Position, Gate)
    ]
    found += [(e, at, item.kind) for e, at, item in world.each(Position, Item)]
    found += [(e, at, "ringing bell") for e, at, _ in world.each(Position, Lure)]
    found += [
        (e, at, "open door" if door.open else "locked door")
        for e, at, door in world.each(Position, Door)
    ]
    return [(entity, (at.x, at.y), name) for entity, at, name in found]


def as_grid(world: World, cells: bytes) -> NDArray[np.uint8]:
    terrain = world.one(Terrain)
    return np.frombuffer(cells, dtype=np.uint8).reshape(terrain.height, terrain.width)


def floor_of(world: World) -> Mask:
    floor: Mask = as_grid(world, world.one(Terrain).cells) == FLOOR
    return floor


def generated(world: World, level: int) -> Layout:
    """The layout that this world's seed gives to a level of the classic dungeon."""
    options, origin = world.one(DungeonOptions), world.one(Origin)
    return GENERATORS[origin.generator](origin.seed, level, options.width, options.height)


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
    turn = world.one(Turn).number
    world.put(ROOT, Depth(level, layout.region, layout.start, turn, layout.midnight))
    world.put(ROOT, Terrain(width, height, layout.terrain.tobytes()))
    world.put(ROOT, Explored(bytes(width * height)))
    world.put(ROOT, Trail(bytes(trail)))
    world.put(player, Position(*layout.start))
    world.put(player, Player())
    for cell, name in layout.things:
        world.spawn(Position(*cell), *([Item(name)] if name in ITEM_LETTERS else FIXTURES[name]))
    for cell, ghost in layout.haunts:
        world.spawn(Position(*cell), ghost)
