"""The habits of each kind of ghost, and putting a ghost into the world."""

from components.dungeon import Cell, Ghost
from components.dungeon_ghosts import (
    Ambushes,
    BreaksStones,
    Charges,
    Chases,
    Darkens,
    Drifts,
    FallsIntoSnares,
    Habit,
    KeepsWatch,
    Listens,
    Pace,
    Tramples,
    Wails,
)
from components.grid import Position
from systems.world import World

HABITS: dict[str, tuple[Habit, ...]] = {
    "chaser": (Pace(), Chases()),
    "ambusher": (Pace(), Ambushes()),
    "sentry": (Pace(), KeepsWatch()),
    "wraith": (Pace(2), Drifts()),
    "hound": (Pace(), Listens()),
    "ram": (Pace(2), Charges(5, hearing=9)),
    "wailer": (Pace(0), Wails()),
    "ox": (Pace(3), Charges(12), Tramples(), BreaksStones()),
    "widow": (Pace(0), Chases(through_ghosts=True), FallsIntoSnares()),
    "king": (Pace(3), Darkens()),
}


def spawn_ghost(world: World, cell: Cell, kind: str, mood: str, facing: Cell = (0, 0)) -> int:
    ghost = Ghost(kind, rests_every=0, mood=mood, facing=facing)  # only classic reads that field
    return world.spawn(Position(*cell), ghost, *HABITS[kind])


def restore_habits(world: World) -> None:
    """Give their habits back to ghosts that came from a save, which does not hold them."""
    for entity in world.ids(Ghost):
        if not world.has(entity, Pace):
            for habit in HABITS[world.get(entity, Ghost).kind]:
                world.put(entity, habit)
