"""The ghosts' part of a turn, and what meeting one does. `haunting.py` steers them."""

from functools import lru_cache
from typing import TypeVar

import numpy as np

from components.dungeon import Cell, Depth, Fading, Gate, Ghost, Lure, Salt
from components.grid import Position
from components.health import Health
from components.words import tr
from levels.dungeon.generator1.ghosts import new_ghost
from levels.dungeon.ground import Ground
from levels.dungeon.layout import Distances, Haunt, Mask, distances, neighbours
from systems.dungeon import endings
from systems.dungeon.haunting import advance, roused
from systems.dungeon.level import (
    carried,
    floor_of,
    heading_of,
    level_turn,
    placed,
    player_cell,
    player_of,
)
from systems.health import hurt
from systems.play import is_over
from systems.world import World

G = TypeVar("G", bound=Ground)

MIDNIGHT_WARNING, RISING_EVERY = 40, 30  # turns
_RISERS = ("wraith", "chaser", "ambusher") * 4


class TcodGround(Ground):
    """A `Ground` that finds its paths with tcod. Real turns use it."""

    def find_step(self, start: Cell, goal: Cell, avoid: Cell | None, within: int) -> Cell | None:
        to_goal = _distance_map(self.passable.tobytes(), self.floor.shape[1], goal, avoid)
        steps = {(x, y): to_goal.item(y, x) for x, y in neighbours(start, to_goal.shape).values()}
        best = min(steps, key=steps.__getitem__, default=None)
        return best if best and steps[best] < within else None


@lru_cache(maxsize=12)  # hunters share a map, and a sentry keeps one for many turns
def _distance_map(passable: bytes, width: int, goal: Cell, avoid: Cell | None) -> Distances:
    cost = np.frombuffer(passable, dtype=np.uint8).reshape(-1, width).copy()
    if avoid:
        cost[avoid[1], avoid[0]] = 0
    return distances(cost, [goal])


def ground_of(world: World, floor: Mask, kind: type[G]) -> G:
    """Make a `Ground` of this floor and the salt, shut gates and latest bell that lie on it."""
    if not world.ids(Fading):
        return kind(floor)
    salt, shut, bells = (
        [(x, y) for x, y in placed(world, fixture, Fading) if floor[y, x]]
        for fixture in (Salt, Gate, Lure)
    )
    return kind(floor, frozenset(salt), frozenset(shut), bells[-1] if bells else None)


def haunts_of(world: World) -> dict[int, Haunt]:
    return {e: Haunt((at.x, at.y), ghost) for e, at, ghost in world.each(Position, Ghost)}


def move_ghosts(world: World) -> None:
    turn = level_turn(world)
    if not turn or is_over(world) or not world.ids(Ghost):
        return
    ground, has_key = ground_of(world, floor_of(world), TcodGround), bool(carried(world, "key"))
    prey, heading = player_cell(world), heading_of(world)
    for entity, before in haunts_of(world).items():
        cell, ghost = advance(before, turn, prey, heading, has_key, ground)
        if cell != before.cell:
            world.put(entity, Position(*cell))
        if ghost != before.ghost:
            world.put(entity, ghost)
        if ghost.mood == "alarmed" != before.ghost.mood:
            world.say("spotted", tr("A sentry has seen you!"))


def raise_ghost(world: World, kind: str) -> None:
    depth = world.one(Depth)
    world.spawn(Position(*depth.entrance), roused(new_ghost(kind, depth.level)))


def toll_midnight(world: World) -> None:
    """Warn that midnight is near, and after it raise a new ghost every so often."""
    midnight = world.one(Depth).midnight
    if midnight is None or is_over(world):
        return
    risen, since = divmod(late := level_turn(world) - midnight, RISING_EVERY)
    if late == -MIDNIGHT_WARNING:
        world.say(
            "late",
            tr("Midnight comes in {turns} turns, and more ghosts with it.", turns=MIDNIGHT_WARNING),
        )
    elif 0 <= risen < len(_RISERS) and not since:
        raise_ghost(world, _RISERS[risen])
        world.say("midnight", tr("The clock tolls. A new ghost rises where you came in."))


def meet_ghosts(world: World) -> None:
    """Spend a potion on each ghost on the player's cell, or else kill the player.

    It runs after the player's step and after the ghosts', so that the two cannot swap places.
    """
    player, here = player_of(world), player_cell(world)
    for entity, (cell, ghost) in haunts_of(world).items():
        if cell != here or is_over(world):
            continue
        if potions := carried(world, "potion"):
            world.despawn(potions[0])
            world.despawn(entity)
            world.say("banished", tr("You throw a potion, and the ghost melts away."))
        else:
            hurt(world, player, world.get(player, Health).points)
            endings.end(world, "lost", ghost.kind)
