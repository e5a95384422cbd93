"""Ghosts: how they hunt, and what meeting one does."""

from components.dungeon import Depth, Ghost
from components.grid import DIRECTIONS, Position
from components.health import Health
from components.play import Turn
from levels.dungeon.layout import distances
from systems.dungeon.level import carried, floor_of, player_cell, player_of
from systems.health import hurt
from systems.movement import shifted
from systems.play import end_game, is_over
from systems.world import World


def move_ghosts(world: World) -> None:
    turn = world.one(Turn).number - world.one(Depth).entered_on
    awake = [(e, at) for e, at, ghost in world.each(Position, Ghost) if turn % ghost.rests_every]
    if not awake or is_over(world):
        return
    prey = player_cell(world)
    to_prey = distances(floor_of(world), [(prey.x, prey.y)])
    height, width = to_prey.shape
    for ghost, at in awake:
        cells = [at, *(shifted(at, step) for step in DIRECTIONS.values())]
        cells = [cell for cell in cells if 0 <= cell.x < width and 0 <= cell.y < height]
        world.put(ghost, min(cells, key=lambda cell: to_prey[cell.y, cell.x]))


def meet_ghosts(world: World) -> None:
    """Runs after the player's step and after the ghosts', so that the two cannot swap places."""
    player = player_of(world)
    for ghost, at, _ in world.each(Position, Ghost):
        if at != player_cell(world) or is_over(world):
            continue
        if potions := carried(world, "potion"):
            world.despawn(potions[0])
            world.despawn(ghost)
            world.say("banished", "You throw a potion, and the ghost melts away.")
        else:
            hurt(world, player, world.get(player, Health).points)
            end_game(world, "lost", "The ghost caught you, and you had no potion.")
