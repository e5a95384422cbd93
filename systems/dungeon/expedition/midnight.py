"""Midnight: the turn of a level from which more ghosts rise."""

from components.dungeon import Depth, Door, Ghost
from components.dungeon_expedition import Stay
from components.words import joined, tr
from levels.dungeon.expedition.spots import spot_of
from systems.dungeon.expedition.effects import harm, raise_ghost
from systems.dungeon.expedition.state import floor_bits, generator_of, laws_in
from systems.dungeon.level import level_turn, placed, player_of
from systems.health import is_alive
from systems.world import World

MIDNIGHT_WARNING = 15  # turns
FROST_AFTER, FROST_DEEPENS_EVERY = 60, 10  # turns: from midnight, and to cost 1 more each turn
_RISERS, _MOST_GHOSTS = ("chaser", "wraith"), 24


def midnight_of(world: World) -> int | None:
    """The turn of this level on which ghosts start to rise, or None if they never do."""
    turn = laws_in(world).midnight
    return None if turn > 1000 else max(30, turn - world.one(Stay).hurried)


def frost_of(world: World) -> int | None:
    """The turn of this level from which the frost costs health, or None if it never does."""
    midnight = midnight_of(world)
    return midnight + FROST_AFTER if midnight and generator_of(world) > 1 else None


def bite_with_frost(world: World) -> None:
    """Long after midnight every turn costs health, and ever more, so that no build can camp."""
    if (frost := frost_of(world)) is None:
        return
    late = level_turn(world) - frost
    if late in (-MIDNIGHT_WARNING, 0):
        words = (
            tr("A frost comes in {turns} turns.", turns=-late) if late else tr("The frost is here.")
        )
        world.say("late", joined([words, tr("It costs more health the longer you stay.")]))
    if late >= 0 and is_alive(world, player_of(world)):
        harm(world, 1 + late // FROST_DEEPENS_EVERY, "frost")


def toll_midnight(world: World) -> None:
    """Warn that midnight is near, and after it raise ghosts at the entrance and the doors."""
    midnight = midnight_of(world)
    if midnight is None:
        return
    risen, since = divmod(late := level_turn(world) - midnight, laws_in(world).rising)
    if late == -MIDNIGHT_WARNING:
        world.say(
            "late",
            tr("Midnight comes in {turns} turns, and more ghosts with it.", turns=MIDNIGHT_WARNING),
        )
    elif risen >= 0 and not since and len(world.ids(Ghost)) < _MOST_GHOSTS:
        sills = [(x, y + 1) for x, y in sorted(placed(world, Door))]
        cells = [
            world.one(Depth).entrance,
            *(c for c in sills if floor_bits(world) >> spot_of(c) & 1),
        ]
        raise_ghost(world, _RISERS[risen % len(_RISERS)], cells[risen % len(cells)])
        at_a_door = tr("The clock tolls. A new ghost rises at a door.")
        at_the_start = tr("The clock tolls. A new ghost rises where you came in.")
        world.say("midnight", at_a_door if risen % len(cells) else at_the_start)
