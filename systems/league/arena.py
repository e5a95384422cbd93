"""The arena's systems. They write a scenario a round at a time, and change no rule of a round."""

from msgspec import structs

from components.faults import Refused
from components.grid import Position, Step
from components.health import Health
from components.league import STEPS, Hero, Omen, Placed, Rank, Scenario
from components.play import Origin, Score, Turn
from components.words import tr
from levels.league.arena import field_after, scheduled_angels
from systems.league.endings import end_arena, is_in_play, rivals_left
from systems.league.outlook import SECOND_CHANCES_END, outlook_of
from systems.league.rivals import choose_step
from systems.movement import shifted
from systems.world import ROOT, World

NOTICE = 2  # rounds between an angel's announcement and its landing
POINTS_A_ROUND, POINTS_A_RIVAL, POINTS_TO_WIN = 5, 100, 1000

_LETTERS = {step: letter for letter, step in STEPS.items()}


def write_round(world: World) -> None:
    """Add a round to the scenario, of the player's step, the rivals' steps and the angels due."""
    outlook, step = outlook_of(world), world.one(Step)
    world.drop(ROOT, Step)
    player, *rivals = outlook.heroes
    target = shifted(Position(player.x, player.y), step)
    if not outlook.is_on_map((target.x, target.y)):
        raise Refused(tr("That step would leave the map."), "off_map")
    rng = world.stream("rivals", outlook.round)
    moves = [_LETTERS[step], *(choose_step(outlook, rival, rng) for rival in rivals)]
    angels = []
    for entity, omen in world.each(Omen):
        if omen.round == outlook.round + 1:
            angels.append(omen.angel)
            world.despawn(entity)
    for hero, move in zip(outlook.heroes, moves, strict=True):
        cell = outlook.choices(hero).get(move, (hero.x, hero.y))
        if hero.fighter.health > 0 and not outlook.is_open(cell):
            angels.append(Placed("TheDoomer", *cell))
    scenario = world.one(Scenario)
    rounds = {"moves": (*scenario.moves, "".join(moves)), "angels": (*scenario.angels, (*angels,))}
    world.put(ROOT, structs.replace(scenario, **rounds))


def announce_angels(world: World) -> None:
    seed, size = world.one(Origin).seed, len(world.one(Scenario).terrain)
    round = world.one(Turn).number
    world.put(ROOT, field_after(seed, size, round))
    for angel in scheduled_angels(seed, size, round + NOTICE):
        world.spawn(Omen(angel, round + NOTICE))
    if round < SECOND_CHANCES_END:
        for entity, cell in world.each(Position):
            if not is_in_play(world, entity):
                world.spawn(Omen(Placed("Spawner", cell.x, cell.y), round + NOTICE))


def judge_arena(world: World) -> None:
    player, *rivals = world.ids(Hero)
    round = world.one(Turn).number
    left = rivals_left(world)
    has_won = not left and world.get(player, Health).points > 0
    points = world.get(player, Rank).xp + POINTS_A_ROUND * round + POINTS_TO_WIN * has_won
    world.put(ROOT, Score(points + POINTS_A_RIVAL * (len(rivals) - left)))
    if has_won:
        end_arena(world, "won")
    elif not is_in_play(world, player):
        end_arena(world, "lost")
