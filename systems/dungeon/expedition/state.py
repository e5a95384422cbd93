"""Reading an expedition's world: its place, its laws, its floor and the deeds of this turn."""

from functools import lru_cache
from typing import Any

import numpy as np
from msgspec.structs import replace

from components.dungeon import (
    FLOOR,
    Depth,
    DungeonOptions,
    Explored,
    Terrain,
)
from components.dungeon_expedition import Deeds, Omen, Power, Relic, Route
from components.play import Origin
from levels.dungeon.editions import EDITIONS, Edition, Tree
from levels.dungeon.expedition.content import (
    EXPLORERS,
    OMENS,
    PERILS,
    Laws,
    laws_of,
)
from levels.dungeon.expedition.spots import Bits, bits_of_mask, spot_of
from levels.dungeon.expedition.tree import Place
from systems.dungeon.level import player_cell
from systems.dungeon.sight import fog_is_lifted
from systems.world import ROOT, World


def generator_of(world: World) -> int:
    return world.one(Origin).generator


def edition_of(world: World) -> Edition:
    return EDITIONS[generator_of(world)]


def tree_in(world: World) -> Tree:
    """Every place on this run's route map."""
    origin, options = world.one(Origin), world.one(DungeonOptions)
    warden = options.warden if options.mode == "dash" and options.warden != "none" else ""
    return EDITIONS[origin.generator].tree_of(origin.seed, options.mode, warden)


def levels_in(world: World) -> int:
    return max(tree_in(world))[0]


def place_at(world: World, level: int, lane: int) -> Place:
    return tree_in(world)[level, lane]


def place_of(world: World) -> Place:
    level = world.one(Depth).level
    return place_at(world, level, world.one(Route).lanes[level - 1])


def relics_of(world: World) -> tuple[str, ...]:
    return tuple([relic.name for relic in world.column(Relic)])


def laws_in(world: World) -> Laws:
    """The numbers that this level is played by, with its omen and the player's relics."""
    place, peril = place_of(world), world.one(DungeonOptions).peril
    omen, explorer = world.one(Omen).name, world.one(Power).explorer
    return _laws(generator_of(world), place, peril, omen, explorer, relics_of(world))


def deeds_of(world: World) -> Deeds:
    return world.one(Deeds)


def note(world: World, **deeds: Any) -> None:
    """Set some fields of this turn's `Deeds`."""
    world.put(ROOT, replace(world.one(Deeds), **deeds))


def player_spot(world: World) -> int:
    return spot_of(player_cell(world))


def floor_bits(world: World) -> Bits:
    terrain = world.one(Terrain)
    return _bits(terrain.cells, terrain.width, FLOOR)


def unknown_bits(world: World) -> Bits:
    cells = world.one(Explored).cells
    return 0 if fog_is_lifted(world) else _bits(cells, world.one(Terrain).width, 0)


@lru_cache(maxsize=8)
def _laws(
    generator: int, place: Place, peril: int, omen: str, explorer: str, relics: tuple[str, ...]
) -> Laws:
    entries = [place.stage, *PERILS[: peril + 1], EXPLORERS[explorer]]
    entries += [EDITIONS[generator].relics[name] for name in relics]
    return laws_of([*entries, *([OMENS[omen]] if omen else [])])


@lru_cache(maxsize=4)
def _bits(cells: bytes, width: int, value: int) -> Bits:
    return bits_of_mask(np.frombuffer(cells, dtype=np.uint8).reshape(-1, width) == value)
