"""League Tactics.

Three heroes fight small battles on an 8 by 8 field. Every foe shows where it will strike. Each hero
may step and then use one ability, and `end` lets fire burn, foes strike and angels land, with no
chance involved. A battle is won by its objective, and one lost battle ends the campaign. Between
battles the player chooses a mission and upgrades, and wounds carry over.
"""

from components.faults import BadInput
from components.league import LeagueOptions
from components.league_tactics import Order, Told
from components.words import tr
from systems.league.tactics import endings
from systems.league.tactics.battle.abilities import use_ability
from systems.league.tactics.battle.angels import announce_angel, land_angel
from systems.league.tactics.battle.attacks import attack
from systems.league.tactics.battle.foes import open_holes, ready_foes, send_reserves, walk_and_aim
from systems.league.tactics.battle.objectives import (
    count_objective,
    is_undecided,
    judge_battle,
    judge_round,
)
from systems.league.tactics.battle.rounds import begin_round, burn
from systems.league.tactics.battle.steps import make_steps_final, step, take_steps_back
from systems.league.tactics.campaign import choose, count_kills, open_campaign, settle_battle
from systems.league.tactics.coach import hint
from systems.league.tactics.commentary import remember_battle, tell_ability, tell_objective
from systems.league.tactics.narrator import describe
from systems.league.tactics.orders import read
from systems.league.tactics.rating import rate
from systems.league.tactics.scene import scene
from systems.play import count_turn, only_if
from systems.rules import Changes
from systems.world import ROOT, System, World


def setup(world: World, options: LeagueOptions) -> None:
    open_campaign(world)
    describe(world)


def load(world: World, options: LeagueOptions, board: bytes) -> None:
    raise BadInput(tr("Tactics makes its own fields. A board file is for mode=arena."))


def _on(verb: str, *systems: System) -> tuple[System, ...]:
    """The same systems, run only for orders with this verb."""
    return only_if(lambda world: world.one(Order).verb == verb, *systems)


def clear_order(world: World) -> None:
    world.drop(ROOT, Order)
    world.drop(ROOT, Told)


ABILITY = (make_steps_final, use_ability, judge_battle, tell_ability, count_kills)

VERDICT = (judge_round, tell_objective, count_turn, count_kills)

# The numbers are those of the steps in docs/games/league-tactics.md.
ROUND = (
    burn,  # 1
    attack,  # 2
    land_angel,  # 3
    count_objective,  # 4
    open_holes,  # 5
    *VERDICT,
    *only_if(is_undecided, begin_round, send_reserves),  # 6
    *only_if(is_undecided, ready_foes, walk_and_aim, announce_angel),  # 7
)

BATTLE = (
    *_on("move", step),
    *_on("back", take_steps_back),
    *_on("use", remember_battle, *ABILITY),
    *_on("end", remember_battle, *ROUND),
)

TURN = (*_on("choose", choose), *BATTLE, settle_battle, describe, clear_order)

TACTICS = Changes(
    setup=setup,
    load=load,
    read=read,
    systems=TURN,
    scene=scene,
    hint=hint,
    rate=rate,
    ending=endings.words,
)
