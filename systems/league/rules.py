"""League.

Heroes of four classes walk a map of four terrains. Each round, lasting damage bites, the wounded
take up a strategy, everyone moves, two heroes in one cell fight, and angels land. A scenario file
gives every move and angel, and `wait` plays its next round. In the arena the player steers hero 0,
rivals and a closing field supply the rest of each round, and the last hero standing wins.
`mode=tactics` is another game on the same ground: see `tactics/rules.py`.
"""

from typing import Any

from msgspec import structs

from components.faults import Refused
from components.grid import Step
from components.league import CLASSES, Field, LeagueOptions, Recap, Scenario
from components.play import Origin, Turn
from components.words import tr
from levels.league.arena import make_arena
from levels.league.maps import is_map, parse_map
from levels.league.scenario import parse_scenario
from levels.text_files import decode
from systems.league import endings
from systems.league.arena import announce_angels, judge_arena, write_round
from systems.league.coach import hint
from systems.league.heroes import muster
from systems.league.narrator import describe_arena, keep_log
from systems.league.ranking import progress, standing
from systems.league.rating import rate
from systems.league.round import ROUND
from systems.league.scene import scene
from systems.league.tactics.rules import TACTICS
from systems.movement import read_step
from systems.play import is_over, only_if
from systems.rules import Rules
from systems.world import ROOT, World


def setup(world: World, options: LeagueOptions) -> None:
    _open_arena(world, make_arena(world.one(Origin).seed, options))


def _open_arena(world: World, arena: Scenario) -> None:
    muster(world, arena)
    world.put(ROOT, Recap())
    announce_angels(world)
    describe_arena(world)


def load(world: World, options: LeagueOptions, board: bytes) -> None:
    """Set up from a board file: a scenario to watch, or a bare map for a seeded arena."""
    if is_map(text := decode(board)):
        terrain = parse_map(text)
        world.put(ROOT, options := structs.replace(options, size=len(terrain)))
        arena = make_arena(world.one(Origin).seed, options)
        _open_arena(world, structs.replace(arena, terrain=terrain))
        return
    muster(world, parse_scenario(board))
    world.put(ROOT, Recap())
    if not world.one(Scenario).moves:
        keep_log(world)
        judge_scenario(world)


def shown_options(world: World) -> dict[str, Any]:
    """The options to report for a scenario: its first hero's class, its heroes and its size.

    They may lie outside an arena's limits, so the world does not hold them.
    """
    if world.has(ROOT, Field) or not world.has(ROOT, Scenario):
        return {}
    terrain, starts = world.one(Scenario).terrain, world.one(Scenario).starts
    hero = CLASSES[starts[0].name].lower() if starts else None
    return {"hero": hero, "heroes": len(starts), "size": max(len(terrain), len(terrain[0]))}


def settle(options: LeagueOptions, given: frozenset[str]) -> LeagueOptions:
    """Pick Tactics if fewer battles were asked for, and reset the other mode's options."""
    if "battles" in given and "mode" not in given and options.battles != LeagueOptions().battles:
        options = structs.replace(options, mode="tactics")
    if options.mode == "tactics":
        return LeagueOptions(mode="tactics", battles=options.battles)
    return LeagueOptions(options.hero, options.heroes, options.size)


def read(world: World, move: str) -> None:
    step = read_step(move, may_wait=True)
    if world.has(ROOT, Field):
        world.put(ROOT, step)
    elif step != Step():
        raise Refused(tr("A scenario fixes every step. Try wait, for its next round."), "scripted")


def judge_scenario(world: World) -> None:
    if not world.has(ROOT, Field) and world.one(Turn).number == len(world.one(Scenario).moves):
        endings.end_scenario(world)


def _arena_goes_on(world: World) -> bool:
    return world.has(ROOT, Field) and not is_over(world)


TURN = (
    *only_if(_arena_goes_on, write_round),
    *ROUND,
    keep_log,
    *only_if(_arena_goes_on, announce_angels, judge_arena, describe_arena),
    judge_scenario,
)

RULES = Rules(
    revision=1,
    options=LeagueOptions,
    setup=setup,
    load=load,
    shown_options=shown_options,
    read=read,
    systems=TURN,
    scene=scene,
    hint=hint,
    rate=rate,
    settle=settle,
    ending=endings.words,
    standing=standing,
    progress=progress,
    mode=lambda options: TACTICS if options.mode == "tactics" else None,
)
