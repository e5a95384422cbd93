"""Playing on in a copy of the world that holds only what the player knows.

The copy runs the game's own systems, so it follows the rules of any mode.
"""

from collections.abc import Callable, Collection
from copy import copy
from enum import IntEnum

import numpy as np
from msgspec.structs import replace

from components.dungeon import AIMED_TOOLS, ROCK, Depth, Ghost, Item, Terrain
from components.dungeon_expedition import LOCKS
from components.dungeon_ghosts import Warden
from components.faults import Refused
from components.grid import Position
from components.health import Health
from components.play import Ending
from levels.dungeon.layout import STEPS, apart
from systems.dungeon.items import RADIATION_TICK
from systems.dungeon.knowledge import Knowledge
from systems.dungeon.level import as_grid, inventory, placed, player_cell, player_of
from systems.world import ROOT, World

_HORIZON = 10  # turns
_LONGEST_LINE = 6  # moves
_BUDGET = 300  # turns tried in one search, so that the answer is the same on every machine


class Fate(IntEnum):
    SAFE, HURT, DEAD = range(3)


class WhatIf:
    """Tries moves in a copy of the world, to learn whether they lead to harm."""

    def __init__(
        self,
        world: World,
        seen: Knowledge,
        ghosts: Collection[int],
        read: Callable[[World, str], None],
    ) -> None:
        """Copy what the player knows. `ghosts` are the entities of the ghosts that they can see."""
        self._world, self._read = _as_known(world, seen, ghosts), read
        self._level = world.one(Depth).level
        self._start = self._world.snapshot()
        self._frontier = set(seen.frontier()) - {seen.now.cell}
        self._doors = set(seen.cells("open door"))
        self._horizon = _HORIZON if self._world.ids(Ghost) or seen.irradiated else 1
        self._budget = 0
        self._tried: set[object] = set()

    def moves(self) -> list[str]:
        """The first moves that are worth trying. Some may be refused."""
        self._world.restore(self._start)
        return self._moves()

    def fate(self, move: str) -> Fate | None:
        """The best outcome within the next turns after this move, or None if it is refused."""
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

    def line(self, move: str) -> tuple[str, ...]:
        """This move, and the safe moves that must follow it until the danger is past."""
        line, start = [move], self._start
        while len(line) < _LONGEST_LINE and self._play_from_start(line[-1]) == Fate.SAFE:
            self._start = self._world.snapshot()
            steps = [each for each in self.moves() if each in (*STEPS, "wait")]
            harmless = [step for step in steps if self._play_from_start(step) == Fate.SAFE]
            safe = [step for step in harmless if self.fate(step) == Fate.SAFE]
            if safe == harmless and len(safe) > 1:  # there is a choice, and no trap among it
                break
            found = safe or [each for each in self.moves() if self.fate(each) == Fate.SAFE]
            if not found or self._has_left():
                break
            line.append(found[0])
        self._start = start
        return tuple(line)

    def undoes_a_lock(self, move: str) -> bool:
        """Whether this move itself takes a key, breaks a ward stone or springs a snare."""
        self._world.restore(self._start)
        before = self._locks()
        return self._play(move) is not None and self._locks() < before

    def _locks(self) -> int:
        return sum(item.kind in LOCKS for _, _, item in self._world.each(Position, Item))

    def _play_from_start(self, move: str) -> Fate | None:
        self._world.restore(self._start)
        return self._play(move)

    def _has_left(self) -> bool:
        self._world.restore(self._start)
        return player_cell(self._world) in self._doors

    def _lasts(self, turns: int, allowed: Fate) -> bool:
        """Whether some moves last this many turns with no fate worse than `allowed`.

        Reaching unexplored ground, or running out of budget, counts as lasting.
        """
        world, here = self._world, player_cell(self._world)
        has_left = here in self._doors or world.one(Depth).level != self._level
        if not turns or self._budget <= 0 or here in self._frontier or has_left:
            return True
        position = (
            turns,
            here,
            *world.each(Position, Ghost),
            *world.column(Warden),
            self._health(),
            *inventory(world),
        )
        if position in self._tried:
            return False
        self._tried.add(position)
        before, may_move = world.snapshot(), False
        for move in self._moves():
            fate = self._play(move)
            may_move |= fate is not None
            if fate is not None and fate <= allowed and self._lasts(turns - 1, allowed):
                return True
            world.restore(before)
        return not may_move  # something is on offer, and no turn passes

    def _moves(self) -> list[str]:
        """The moves to try, beginning with the steps that lead farthest from the ghosts."""
        (x, y), ghosts = player_cell(self._world), placed(self._world, Ghost)
        cells = {move: (x + dx, y + dy) for move, (dx, dy) in STEPS.items()} | {"wait": (x, y)}
        steps = sorted(cells, key=lambda m: -min((apart(cells[m], g) for g in ghosts), default=0))
        aimed = [tool for tool in AIMED_TOOLS if tool in inventory(self._world)] + ["power"]
        uses = [f"use {tool} {aim}" for tool in aimed for aim in STEPS]
        return [*steps, "shut", "use salt", "use power", *uses]

    def _play(self, move: str) -> Fate | None:
        """Play a move and return what it did to the player, or None if it is refused.

        A step into a door only moves the player, because the next level is unknown.
        """
        world, (x, y) = self._world, player_cell(self._world)
        dx, dy = STEPS.get(move, (0, 0))
        if (x + dx, y + dy) in self._doors:
            world.put(player_of(world), Position(x + dx, y + dy))
            return Fate.SAFE
        health, potions, world.events = self._health(), inventory(world).count("potion"), []
        try:
            self._read(world, move)
            world.run_turn()
        except Refused:
            return None
        self._budget -= 1
        if world.one(Ending).status == "lost":
            return Fate.DEAD
        has_thrown = inventory(world).count("potion") < potions
        return Fate.HURT if has_thrown or self._health() < health - RADIATION_TICK else Fate.SAFE

    def _health(self) -> int:
        return self._world.get(player_of(self._world), Health).points


def _as_known(world: World, seen: Knowledge, ghosts: Collection[int]) -> World:
    """A copy of the world with only the given ghosts, in which unseen ground is empty rock."""
    known = copy(world)
    for entity, at in world.each(Position):
        if entity in ghosts:  # a sentry's round is never known
            known.put(entity, replace(world.get(entity, Ghost), posts=()))
        elif world.has(entity, Ghost) or not seen.known[at.y, at.x]:
            known.despawn(entity)
    terrain = world.one(Terrain)
    cells = np.where(seen.known, as_grid(world, terrain.cells), ROCK).astype(np.uint8)
    known.put(ROOT, replace(terrain, cells=cells.tobytes()))
    return known
