"""Reading an expedition's world: its place, its laws, and the plain values of its chase."""

from functools import lru_cache
from typing import Any

import numpy as np
from msgspec.structs import replace

from components.dungeon import (
    FLOOR,
    Depth,
    DungeonOptions,
    Explored,
    Fading,
    Gate,
    Ghost,
    Item,
    Lure,
    Salt,
    Terrain,
)
from components.dungeon_expedition import Deeds, Omen, Power, Relic, Route, Stay
from components.grid import Position
from components.play import Origin
from levels.dungeon.expedition.chase import Moment
from levels.dungeon.expedition.content import (
    EXPLORERS,
    OMENS,
    PERILS,
    RELICS,
    STAGES,
    Laws,
    laws_of,
)
from levels.dungeon.expedition.field import Field, field_with
from levels.dungeon.expedition.ghosts import Spook
from levels.dungeon.expedition.spots import ROW, Bits, bits_of, bits_of_mask, spot_of, stride_of
from levels.dungeon.expedition.tree import Place, tree_of
from systems.dungeon.level import heading_of, level_turn, placed, player_cell
from systems.dungeon.sight import fog_is_lifted
from systems.world import ROOT, World


def place_at(world: World, level: int, lane: int) -> Place:
    return tree_of(world.one(Origin).seed, world.one(DungeonOptions).mode)[level, lane]


def place_of(world: World) -> Place:
    level = world.one(Depth).level
    return place_at(world, level, world.one(Route).lanes[level - 1])


def relics_of(world: World) -> tuple[str, ...]:
    return tuple([relic.name for relic in world.column(Relic)])


def laws_in(world: World) -> Laws:
    options, level = world.one(DungeonOptions), world.one(Depth).level
    omen, explorer = world.one(Omen).name, world.one(Power).explorer
    return _laws(options.mode, level, options.peril, omen, explorer, relics_of(world))


def deeds_of(world: World) -> Deeds:
    return world.one(Deeds)


def note(world: World, **deeds: Any) -> None:
    world.put(ROOT, replace(world.one(Deeds), **deeds))


def player_spot(world: World) -> int:
    return spot_of(player_cell(world))


def floor_bits(world: World) -> Bits:
    terrain = world.one(Terrain)
    return _bits(terrain.cells, terrain.width, FLOOR)


def unknown_bits(world: World) -> Bits:
    cells = world.one(Explored).cells
    return 0 if fog_is_lifted(world) else _bits(cells, world.one(Terrain).width, 0)


def item_bits(world: World) -> dict[str, Bits]:
    """All that lies on the level, seen or not, by kind."""
    found: dict[str, Bits] = {}
    for _, at, item in world.each(Position, Item):
        found[item.kind] = found.get(item.kind, 0) | 1 << (at.y + 1) * ROW + at.x
    return found


def spook_of(x: int, y: int, ghost: Ghost) -> Spook:
    return Spook(ghost.kind, spot_of((x, y)), ghost.mood, ghost.stunned, stride_of(ghost.facing))


def spooks_of(world: World) -> dict[int, Spook]:
    return {e: spook_of(at.x, at.y, ghost) for e, at, ghost in world.each(Position, Ghost)}


def moment_of(world: World, ghosts: tuple[Spook, ...], items: dict[str, Bits]) -> Moment:
    locks = items.get("key", 0), items.get("ward stone", 0), items.get("snare", 0)
    at, heading = player_spot(world), stride_of(heading_of(world))
    return Moment(at, heading, level_turn(world), ghosts, *locks, world.one(Stay).set_snare)


def field_of(world: World, floor: Bits | None = None, unknown: Bits = 0) -> Field:
    """With the salt, the shut gates and the bell, on the level's floor or on a guess at it."""
    floor = floor_bits(world) if floor is None else floor
    if not world.ids(Fading):
        return field_with(floor, laws_in(world), 0, 0, 0)
    salt, shut, bells = (
        [spot_of(cell) for cell in placed(world, fixture, Fading)] for fixture in (Salt, Gate, Lure)
    )
    bars = bits_of(salt) & ~unknown, bits_of(shut) & ~unknown
    return field_with(floor, laws_in(world), *bars, max(bells, default=0))


@lru_cache(maxsize=8)
def _laws(
    mode: str, level: int, peril: int, omen: str, explorer: str, relics: tuple[str, ...]
) -> Laws:
    entries = [STAGES[mode][level - 1], *PERILS[: peril + 1], EXPLORERS[explorer]]
    return laws_of([*entries, *([OMENS[omen]] if omen else []), *(RELICS[r] for r in relics)])


@lru_cache(maxsize=4)
def _bits(cells: bytes, width: int, value: int) -> Bits:
    return bits_of_mask(np.frombuffer(cells, dtype=np.uint8).reshape(-1, width) == value)
