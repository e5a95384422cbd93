"""The ghosts' part of a turn.

Ghosts get in each other's way, so each takes its whole turn before the next, the oldest first. A
ghost's turn is the systems below whose components it has. To add a ghost, give it a component
and a row of `HABITS` in `components/dungeon_ghosts.py`, and a system in one of these tables.
"""

from components.dungeon import Ghost
from components.dungeon_expedition import Robbed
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
from components.words import tr
from levels.dungeon.expedition.content import GHOSTS
from systems.dungeon.expedition.ghosts import locks, moves
from systems.dungeon.expedition.ghosts.hunt import GhostSystem, Hunt, cell_of, change
from systems.dungeon.expedition.ghosts.touch import touch
from systems.dungeon.expedition.state import deeds_of, note
from systems.dungeon.level import player_cell
from systems.world import World

_Systems = dict[type[Habit], GhostSystem]

BEFORE_MOVING: _Systems = {Tramples: moves.trample}
MOVING: _Systems = {
    Chases: moves.chase,
    Ambushes: moves.ambush,
    KeepsWatch: moves.keep_watch,
    Drifts: moves.drift,
    Listens: moves.listen,
    Charges: moves.charge,
    Wails: moves.wail,
    Darkens: moves.darken,
}
AFTER_MISSING: _Systems = {BreaksStones: locks.break_stone, FallsIntoSnares: locks.fall_into_snare}


def walk_through_the_dazed(world: World) -> None:
    """Note each dazed ghost on the player's cell that has not been walked through before."""
    here = player_cell(world)
    for entity, at, ghost in world.each(Position, Ghost):
        if ghost.stunned and (at.x, at.y) == here and not world.has(entity, Robbed):
            world.put(entity, Robbed())
            note(world, crossed=(*deeds_of(world).crossed, entity))


def move_ghosts(world: World) -> None:
    """Give each ghost with a `Pace` its turn, and note those that are left more dazed."""
    hunt, before = Hunt(world), [(e, ghost) for e, ghost, _ in world.each(Ghost, Pace)]
    for entity, _ in before:
        _take_turn(world, entity, hunt)
    changes = [(entity, was, world.get(entity, Ghost)) for entity, was in before]
    if dazed := [entity for entity, was, now in changes if now.stunned > was.stunned]:
        note(world, dazed=(*deeds_of(world).dazed, *dazed))
    if any(now.mood == "alarmed" != was.mood for _, was, now in changes):
        world.say("spotted", tr("A sentry has seen you!"))


def _take_turn(world: World, ghost: int, hunt: Hunt) -> None:
    state, start = world.get(ghost, Ghost), cell_of(world, ghost)
    is_underfoot = start == hunt.prey
    if state.stunned:  # none wakes under the player
        return change(world, ghost, stunned=max(state.stunned - 1, int(is_underfoot)))
    _run(BEFORE_MOVING, world, ghost, hunt)
    if state.mood == "waking" and not is_underfoot:
        change(world, ghost, mood=GHOSTS[state.kind].mood)
    elif state.mood != "asleep" and not is_underfoot:
        _run(MOVING, world, ghost, hunt)
    if cell_of(world, ghost) == hunt.prey:
        touch(world, ghost, hunt, came_from=start)
    else:
        _run(AFTER_MISSING, world, ghost, hunt)


def _run(systems: _Systems, world: World, ghost: int, hunt: Hunt) -> None:
    for habit, system in systems.items():
        if world.has(ghost, habit):
            system(world, ghost, hunt)
