"""Midnight: the turn of a level from which more ghosts rise."""

from components.dungeon import Depth, Door, Ghost
from components.dungeon_expedition import Stay
from levels.dungeon.expedition.spots import spot_of
from systems.dungeon.expedition.effects import raise_ghost
from systems.dungeon.expedition.state import floor_bits, laws_in
from systems.dungeon.level import level_turn, placed
from systems.world import World

MIDNIGHT_WARNING = 15  # turns
_RISERS, _MOST_GHOSTS = ("chaser", "wraith"), 24


def midnight_of(world: World) -> int | None:
    """The turn of this level on which ghosts start to rise, or None if they never do."""
    turn = laws_in(world).midnight
    return None if turn > 1000 else max(30, turn - world.one(Stay).hurried)


def toll_midnight(world: World) -> None:
    """Warn that midnight is near, and after it raise ghosts at the entrance and the doors."""
    midnight = midnight_of(world)
    if midnight is None:
        return
    risen, since = divmod(late := level_turn(world) - midnight, laws_in(world).rising)
    if late == -MIDNIGHT_WARNING:
        world.say("late", f"Midnight comes in {MIDNIGHT_WARNING} turns, and more ghosts with it.")
    elif risen >= 0 and not since and len(world.ids(Ghost)) < _MOST_GHOSTS:
        sills = [(x, y + 1) for x, y in sorted(placed(world, Door))]
        cells = [
            world.one(Depth).entrance,
            *(c for c in sills if floor_bits(world) >> spot_of(c) & 1),
        ]
        raise_ghost(world, _RISERS[risen % len(_RISERS)], cells[risen % len(cells)])
        where = "at a door" if risen % len(cells) else "where you came in"
        world.say("midnight", f"The clock tolls. A new ghost rises {where}.")
