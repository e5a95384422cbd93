"""Fire, and the change from one round to the next."""

from msgspec.structs import replace

from components.league_tactics import Acted, Hero, Moved, Progress, Repeated, Stepped
from levels.league.tactics.kinds import BURN
from systems.league.tactics.battle.effects import hurt
from systems.league.tactics.battle.units import kind_of, unit_at
from systems.league.tactics.commentary import tell_burns
from systems.world import ROOT, World


def burn(world: World) -> None:
    """Fire hurts whoever stands in it, except the Pyromancer."""
    for cell, _ in world.one(Progress).fires:
        if (unit := unit_at(world, cell)) is not None and kind_of(world, unit) != "pyromancer":
            hurt(world, cell, BURN)
    tell_burns(world)


def begin_round(world: World) -> None:
    """Count the new round, put out spent fires, and let every hero walk and act again."""
    progress = world.one(Progress)
    fires = tuple((cell, last) for cell, last in progress.fires if last > progress.round)
    world.put(ROOT, replace(progress, round=progress.round + 1, fires=fires))
    for hero in world.ids(Hero):
        for state in (Stepped, Moved, Acted, Repeated):
            world.drop(hero, state)
