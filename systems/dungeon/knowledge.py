"""What the player knows of a level, as plain values. Hints and travel are given nothing else."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from components.dungeon import HAZARDS, Cell, Glimpse
from components.health import Health, Lingering
from levels.dungeon.ground import Ground
from levels.dungeon.layout import Costs, Haunt, Mask, cells_of
from systems.dungeon.evasion import Moment
from systems.dungeon.ghosts import ground_of, haunts_of
from systems.dungeon.haunting import advance
from systems.dungeon.level import (
    floor_of,
    heading_of,
    inventory,
    level_turn,
    player_cell,
    player_of,
    things,
)
from systems.dungeon.sight import fog_is_lifted, in_view, known_cells, looming
from systems.world import World

_MEMORY = 10  # turns for which a ghost that has left the light is reckoned with


class Knowledge(NamedTuple):
    known: Mask
    ground: Ground  # of the known floor alone
    things: dict[str, list[Cell]]
    now: Moment
    health: int
    irradiated: bool
    held: list[str]

    def cells(self, *names: str) -> list[Cell]:
        return [cell for name in names for cell in self.things.get(name, ())]

    def safe_costs(self) -> Costs:
        """The cost of entering each cell, with walls, the unknown and known hazards barred."""
        cost = self.ground.floor.astype(np.uint8)
        for x, y in self.cells(*HAZARDS):
            cost[y, x] = 0
        return cost

    def frontier(self) -> list[Cell]:
        """The floor that borders on the unknown."""
        dark, edge = ~self.known, np.zeros_like(self.known)
        edge[1:] = dark[:-1]
        edge[:-1] |= dark[1:]
        edge[:, 1:] |= dark[:, :-1]
        edge[:, :-1] |= dark[:, 1:]
        return cells_of(edge & self.ground.floor)


def knowledge_of(world: World, all_seeing: bool = False) -> Knowledge:
    seen = knowledge_of_level(world, all_seeing)
    haunts = haunts_of(world).values() if all_seeing else _noticed(world, seen.now, seen.ground)
    return seen._replace(now=seen.now._replace(haunts=tuple(haunts)))


def knowledge_of_level(world: World, all_seeing: bool = False) -> Knowledge:
    """What the player knows of the level, leaving out ghosts. It works in every mode."""
    floor, held, player = floor_of(world), inventory(world), player_of(world)
    known = np.ones_like(floor) if all_seeing else known_cells(world)
    ground = ground_of(world, floor & known, Ground)
    found: dict[str, list[Cell]] = {}
    for _, (x, y), name in things(world):
        if known.item(y, x):
            found.setdefault(name, []).append((x, y))
    now = Moment(player_cell(world), heading_of(world), level_turn(world), "key" in held, ())
    health, irradiated = world.get(player, Health).points, world.has(player, Lingering)
    return Knowledge(known, ground, found, now, health, irradiated, held)


def _noticed(world: World, now: Moment, ground: Ground) -> list[Haunt]:
    """The ghosts in sight, and a guess at those that were. A sentry's round is never known."""
    if fog_is_lifted(world):
        return [Haunt(cell, replace(ghost, posts=())) for cell, ghost in haunts_of(world).values()]
    lit = in_view(world)
    haunts = [Haunt(cell, replace(ghost, posts=())) for cell, ghost in looming(world)]
    for _, glimpse in world.each(Glimpse):
        haunt = Haunt(glimpse.cell, replace(glimpse.ghost, posts=()))
        if now.turn - glimpse.turn > _MEMORY and (haunt.ghost.mood != "asleep" or now.has_key):
            continue
        for turn in range(max(glimpse.turn, now.turn - _MEMORY) + 1, now.turn + 1):
            guess = advance(haunt, turn, now.cell, now.heading, now.has_key, ground)
            haunt = haunt if lit[guess.cell[::-1]] else guess
        if glimpse.turn == now.turn or not lit[haunt.cell[::-1]]:
            haunts.append(haunt)
    return haunts
