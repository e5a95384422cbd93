"""Playing on in a copy of the world that holds only what the player knows.

The copy runs the game's own systems, so it follows the rules of any mode.
"""

from collections.abc import Callable
from copy import copy
from enum import IntEnum

import numpy as np
from msgspec.structs import replace

from components.dungeon import AIMED_TOOLS, ROCK, Ghost, Terrain
from components.faults import Refused
from components.grid import Position
from components.health import Health
from components.play import Ending, Origin
from levels.dungeon.layout import STEPS, apart
from systems.dungeon.items import RADIATION_TICK
from systems.dungeon.knowledge import Knowledge
from systems.dungeon.level import as_grid, inventory, placed, player_cell, player_of
from systems.dungeon.sight import fog_is_lifted, in_view
from systems.world import ROOT, World

HEED = 8  # cells; a farther ghost is left out
_HORIZON = 10  # turns
_BUDGET = 300  # turns tried in one search, so that the answer is the same on every machine


class Fate(IntEnum):
    SAFE, HURT, DEAD = range(3)


class WhatIf:
    def __init__(self, world: World, seen: Knowledge, read: Callable[[World, str], None]) -> None:
        self._world, self._read = _as_known(world, seen), read
        self._start = self._world.snapshot()
        self._frontier = set(seen.frontier()) - {seen.now.cell}
        self._doors = set(seen.cells("open door"))
        self._horizon = _HORIZON if self._world.ids(Ghost) or seen.irradiated else 1
        self._budget = 0
        self._tried: set[object] = set()

    def moves(self) -> list[str]:
        """Those that might be legal at the start."""
        self._world.restore(self._start)
        return self._moves()

    def fate(self, move: str) -> Fate | None:
        """The best that can be made of the next turns after it. None if it is refused."""
        self._world.restore(self._start)
        if (first := self._play(move)) is None:
            return None
        after = self._world.snapshot()
        for allowed in (Fate.SAFE, Fate.HURT):
            self._budget, self._tried = _BUDGET, set()
            self._world.restore(after)
            if first <= allowed and self._lasts(self._horizon - 1, allowed):
                return allowed
        return Fate.DEAD

    def cost(self, move: str) -> int:
        """The health that the move itself takes."""
        self._world.restore(self._start)
        before = self._health()
        self._play(move)
        return before - self._health()

    def _lasts(self, turns: int, allowed: Fate) -> bool:
        """Unexplored ground and a search that runs out both get the benefit of the doubt."""
        world, here = self._world, player_cell(self._world)
        if not turns or self._budget <= 0 or here in self._frontier or here in self._doors:
            return True
        position = (turns, here, *placed(world, Ghost), self._health(), *inventory(world))
        if position in self._tried:
            return False
        self._tried.add(position)
        before = world.snapshot()
        for move in self._moves():
            fate = self._play(move)
            if fate is not None and fate <= allowed and self._lasts(turns - 1, allowed):
                return True
            world.restore(before)
        return False

    def _moves(self) -> list[str]:
        """Steps first, and of those the ones that lead away from the ghosts."""
        (x, y), ghosts = player_cell(self._world), placed(self._world, Ghost)
        cells = {move: (x + dx, y + dy) for move, (dx, dy) in STEPS.items()} | {"wait": (x, y)}
        steps = sorted(cells, key=lambda m: -min((apart(cells[m], g) for g in ghosts), default=0))
        aimed = [tool for tool in AIMED_TOOLS if tool in inventory(self._world)] + ["power"]
        uses = [f"use {tool} {aim}" for tool in aimed for aim in STEPS]
        return [*steps, "shut", "use salt", "use power", *uses]

    def _play(self, move: str) -> Fate | None:
        """A step through a door is taken and no more, because what lies below is unknown."""
        world, (x, y) = self._world, player_cell(self._world)
        dx, dy = STEPS.get(move, (0, 0))
        if (x + dx, y + dy) in self._doors:
            world.put(player_of(world), Position(x + dx, y + dy))
            return Fate.SAFE
        health, ghosts = self._health(), len(world.ids(Ghost))
        potions, world.events = inventory(world).count("potion"), []
        try:
            self._read(world, move)
            world.run_turn()
        except Refused:
            return None
        self._budget -= 1
        if world.one(Ending).status == "lost":
            return Fate.DEAD
        threw = len(world.ids(Ghost)) < ghosts and inventory(world).count("potion") <= potions
        is_hurt = self._health() < health - RADIATION_TICK or (threw and potions > 0)
        return Fate.HURT if is_hurt else Fate.SAFE

    def _health(self) -> int:
        return self._world.get(player_of(self._world), Health).points


def _as_known(world: World, seen: Knowledge) -> World:
    """Unseen ground is rock, and a ghost that has left the light is where it is guessed to be."""
    known = copy(world)
    shown = seen.known if fog_is_lifted(world) else in_view(world)
    haunts = [haunt for haunt in seen.now.haunts if apart(haunt.cell, seen.now.cell) <= HEED]
    near = {haunt.cell for haunt in haunts}
    for entity, at in world.each(Position):
        ghost = world.find(entity, Ghost)
        if ghost and shown[at.y, at.x] and (at.x, at.y) in near:
            known.put(entity, replace(ghost, posts=()))
        elif ghost or not seen.known[at.y, at.x]:
            known.despawn(entity)
    in_sight = placed(known, Ghost)
    for cell, ghost in haunts:
        if cell not in in_sight:
            known.spawn(Position(*cell), ghost)
    terrain = world.one(Terrain)
    cells = np.where(seen.known, as_grid(world, terrain.cells), ROCK).astype(np.uint8)
    known.put(ROOT, replace(terrain, cells=cells.tobytes()))
    known.put(ROOT, replace(world.one(Origin), seed=0))
    return known
