"""The warden's part of a turn, which comes after the other ghosts'.

To add a warden, give it a component and a row of `WARDEN_HABITS` in
`components/dungeon_ghosts.py`, and a system in the table below. Its phases and its arena are data.
"""

from collections.abc import Callable

from msgspec.structs import replace

from components.dungeon import Cell, Ghost, Item
from components.dungeon_expedition import BEATEN, Stay
from components.dungeon_ghosts import (
    FallsIntoSnares,
    Gazes,
    Gores,
    Habit,
    Hurls,
    Marches,
    Mirrors,
    Rides,
    Slithers,
    Stalks,
    Tolls,
    Warden,
)
from components.grid import Position
from components.words import from_data, joined, tr
from levels.dungeon.expedition.spots import spot_of
from levels.dungeon.expedition2.chase import LAST_PHASE, LONGEST_DAZE
from levels.dungeon.expedition2.content import WARDENS
from systems.dungeon.expedition.effects import daze
from systems.dungeon.expedition.ghosts import locks
from systems.dungeon.expedition.ghosts.hunt import cell_of, change, move
from systems.dungeon.expedition.ghosts.touch import THROW, landing
from systems.dungeon.expedition.state import deeds_of, note
from systems.dungeon.expedition.wardens import casters, hunters
from systems.dungeon.expedition.wardens.duel import Blow, Duel, rule_of, update
from systems.dungeon.level import player_cell
from systems.world import ROOT, World

SYSTEMS: dict[type[Habit], Callable[[World, int, Duel], Blow]] = {
    Gores: hunters.gore,
    Mirrors: hunters.mirror,
    Tolls: casters.toll,
    Stalks: hunters.stalk,
    Gazes: casters.gaze,
    Hurls: casters.hurl,
    Marches: casters.march,
    Rides: hunters.ride,
    Slithers: hunters.slither,
}


def move_warden(world: World) -> None:
    for warden in world.ids(Warden):
        dazed, is_underfoot = (
            world.get(warden, Ghost).stunned,
            cell_of(world, warden) == player_cell(world),
        )
        if not dazed:
            _take_turn(world, warden, is_underfoot)
        elif dazed != BEATEN:  # none wakes under the player
            change(world, warden, stunned=min(dazed, LONGEST_DAZE) - 1 or int(is_underfoot))


def change_phase(world: World) -> None:
    """After a lock the warden reels and takes up its next rule. After the last it is beaten."""
    for warden in world.ids(Warden) if deeds_of(world).undid else ():
        entry, state = WARDENS[world.get(warden, Ghost).kind], world.get(warden, Warden)
        if left := locks.locks_left(world):
            world.put(warden, Warden(min(LAST_PHASE, state.phase + 1)))
            change(world, warden, mood=entry.mood, stunned=LONGEST_DAZE, facing=(0, 0))
            world.say(
                "unlocked",
                joined([tr("{left} to go.", left=left), from_data(rule_of(world, warden).text)]),
            )
        else:
            update(world, warden, marks=())
            change(world, warden, stunned=BEATEN)
            world.say(
                "beaten",
                tr("{warden} is beaten, and the doors open.", warden=from_data(entry.title)),
            )


def _take_turn(world: World, warden: int, is_underfoot: bool) -> None:
    update(world, warden, clock=world.get(warden, Warden).clock + (not is_underfoot))
    duel, blow = Duel(world, warden), Blow()
    for habit, system in () if is_underfoot else SYSTEMS.items():
        if world.has(warden, habit):
            blow = system(world, warden, duel)
    is_salted = duel.prey in duel.paths.salt
    if cell_of(world, warden) == duel.prey or (blow.hits_prey and not is_salted):
        _touch(world, warden, duel)
    elif blow.crushed:
        _crush(world, warden, blow.crushed, duel)
    elif habit_of_snares := world.find(warden, FallsIntoSnares):
        _fall_into_snare(world, warden, habit_of_snares, duel)


def _touch(world: World, warden: int, duel: Duel) -> None:
    """Note the touch, daze the warden, and throw it back if it has reached the player itself."""
    ghost, (x, y) = world.get(warden, Ghost), cell_of(world, warden)
    touched_by = (*deeds_of(world).touched_by, warden)
    note(world, touched_by=touched_by, harm=duel.laws.touch, cause=ghost.kind)
    if (x, y) == duel.prey and world.has(warden, Marches):
        back = casters.within_the_hall(x - THROW * ghost.facing[0], duel.paths.floor)
        move(world, warden, (back, y))
    elif (x, y) == duel.prey:
        move(world, warden, landing(world, warden, duel, duel.here))
    change(world, warden, mood=WARDENS[ghost.kind].mood, stunned=duel.laws.daze)
    update(world, warden, marks=())


def _crush(world: World, warden: int, cells: frozenset[Cell], duel: Duel) -> None:
    stones = locks.lying(world, "ward stone")
    if broken := min(stones.keys() & cells, key=lambda cell: cell[::-1], default=None):
        world.put(stones[broken], Item("broken stone"))
        locks.note_undone(world, "ward stone")
    under = [e for e, at, _ in world.each(Position, Ghost) if (at.x, at.y) in cells and e != warden]
    daze(world, under, 2 * duel.laws.daze)


def _fall_into_snare(world: World, warden: int, habit: FallsIntoSnares, duel: Duel) -> None:
    stay, here, snares = world.one(Stay), cell_of(world, warden), locks.lying(world, "snare")
    spot, last_turn = stay.set_snare
    if here in snares and (habit.even_unset or (spot_of(here) == spot and duel.turn <= last_turn)):
        world.despawn(snares[here])
        world.put(ROOT, replace(stay, set_snare=(0, 0)))
        locks.note_undone(world, "snare")
