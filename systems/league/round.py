"""A round of a scenario. The simulator, the viewer and the arena all run exactly these systems."""

from itertools import compress

from components.grid import Position
from components.health import Health
from components.league import STEPS, Hero, Modifiers, RoundBegan, Scenario, Stun
from components.play import Turn
from systems.health import is_alive, tick_lingering
from systems.league.angels import send_angels
from systems.league.classes import shifted_by, strategy
from systems.league.fights import fight
from systems.movement import walk
from systems.play import count_turn
from systems.world import World


def begin_round(world: World) -> None:
    count_turn(world)
    world.emit(RoundBegan(world.one(Turn).number))


def adopt_strategies(world: World) -> None:
    if world.one(Scenario).stage == 1:
        return
    stunned = set(world.ids(Stun))
    healths, modifiers = {}, {}
    for entity, health in zip(world.ids(Health), world.column(Health), strict=True):
        # No class has a strategy at half of its health or more.
        if not 0 < 2 * health.points < health.maximum or entity in stunned:
            continue
        if chosen := strategy(world.get(entity, Hero).kind, health.points, health.maximum):
            healths[entity] = Health(chosen[0], health.maximum)
            modifiers[entity] = shifted_by(world.get(entity, Modifiers), chosen[1])
    world.replace(Health, healths)
    world.replace(Modifiers, modifiers)


def march(world: World) -> None:
    """Move each hero that is alive and not stunned. A hero may leave the map."""
    moves = world.one(Scenario).moves[world.one(Turn).number - 1]
    heroes = world.ids(Hero)
    stunned = set(world.ids(Stun))
    healths = zip(heroes, world.column(Health), strict=True)
    able = [health.points > 0 and entity not in stunned for entity, health in healths]
    walkers = zip(heroes, world.column(Position), map(STEPS.__getitem__, moves), strict=True)
    walk(world, compress(walkers, able))


def wear_off_stuns(world: World) -> None:
    for entity, stun in world.each(Stun):
        if not is_alive(world, entity):
            continue
        if stun.rounds > 1:
            world.put(entity, Stun(stun.rounds - 1))
        else:
            world.drop(entity, Stun)
    world.beat("march")


ROUND = (begin_round, tick_lingering, adopt_strategies, march, wear_off_stuns, fight, send_angels)
