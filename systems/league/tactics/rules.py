"""League Tactics.

Three heroes fight small battles on an 8 by 8 field. Every foe shows where it will strike. Each hero
may step and then use one ability, and `end` lets fire burn, foes strike and angels land, with no
chance involved. A battle is won by its objective, and one lost battle ends the campaign. Between
battles the player chooses a mission and upgrades, and wounds carry over.

What a step, an ability and the end of a round do is in `levels/league/tactics/`, because the
generator vets its battles by it.
"""

from components.faults import BadInput
from components.league import LeagueOptions
from systems.league.tactics import endings
from systems.league.tactics.battle import finish_round, forget_order, obey, open_round
from systems.league.tactics.campaign import choose, count_kills, open_campaign, settle_battle
from systems.league.tactics.coach import hint
from systems.league.tactics.narrator import describe
from systems.league.tactics.orders import read
from systems.league.tactics.rating import rate
from systems.league.tactics.scene import scene
from systems.rules import Changes
from systems.world import World


def setup(world: World, options: LeagueOptions) -> None:
    open_campaign(world)
    describe(world)


def load(world: World, options: LeagueOptions, board: bytes) -> None:
    raise BadInput("Tactics makes its own fields. A board file is for mode=arena.")


TURN = (choose, obey, finish_round, count_kills, open_round, settle_battle, describe, forget_order)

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
