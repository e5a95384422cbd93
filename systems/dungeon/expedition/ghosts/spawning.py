"""Putting a ghost into the world, with the habits of its kind."""

from components.dungeon import Cell, Ghost
from components.dungeon_ghosts import HABITS
from components.grid import Position
from systems.world import World


def spawn_ghost(world: World, cell: Cell, kind: str, mood: str, facing: Cell = (0, 0)) -> int:
    ghost = Ghost(kind, rests_every=0, mood=mood, facing=facing)  # only classic reads that field
    return world.spawn(Position(*cell), ghost, *HABITS[kind])
