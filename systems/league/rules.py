"""League.

Heroes of four classes walk a map of four terrains. Each round, lasting damage bites, the wounded
take up a strategy, everyone moves, two heroes in one cell fight, and angels land. A scenario file
gives every move and angel, and `wait` plays its next round. In the arena the player steers hero 0,
rivals and a closing field supply the rest of each round, and the last hero standing wins.
"""

from components.faults import Refused
from components.grid import Step
from components.league import Field, LeagueOptions, Recap, Scenario
from components.play import Origin, Turn
from levels.league.arena import make_arena
from levels.league.scenario import parse_scenario
from systems.league import endings
from systems.league.arena import announce_angels, judge_arena, write_round
from systems.league.coach import hint
from systems.league.heroes import muster
from systems.league.narrator import describe_arena, keep_log
from systems.league.rating import rate
from systems.league.round import ROUND
from systems.league.scene import scene
from systems.movement import read_step
from systems.play import is_over
from systems.rules import Rules
from systems.world import ROOT, System, World


def setup(world: World, options: LeagueOptions) -> None:
    muster(world, make_arena(world.one(Origin).seed, options))
    world.put(ROOT, Recap())
    announce_angels(world)
    describe_arena(world)


def load(world: World, options: LeagueOptions, board: bytes) -> None:
    muster(world, parse_scenario(board))
    world.put(ROOT, Recap())
    if not world.one(Scenario).moves:
        keep_log(world)
        judge_scenario(world)


def read(world: World, move: str) -> None:
    step = read_step(move, may_wait=True)
    if world.has(ROOT, Field):
        world.put(ROOT, step)
    elif step != Step():
        raise Refused("A scenario fixes every step. Try wait, for its next round.", "scripted")


def judge_scenario(world: World) -> None:
    if not world.has(ROOT, Field) and world.one(Turn).number == len(world.one(Scenario).moves):
        endings.end_scenario(world)


def _in_arena(system: System) -> System:
    def run(world: World) -> None:
        if world.has(ROOT, Field) and not is_over(world):
            system(world)

    return run


TURN = (
    _in_arena(write_round),
    *ROUND,
    keep_log,
    _in_arena(announce_angels),
    _in_arena(judge_arena),
    _in_arena(describe_arena),
    judge_scenario,
)

RULES = Rules(
    revision=1,
    options=LeagueOptions,
    setup=setup,
    load=load,
    read=read,
    systems=TURN,
    scene=scene,
    hint=hint,
    rate=rate,
    ending=endings.words,
)
