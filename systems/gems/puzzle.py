"""A puzzle's part of a turn: counting towards its goal, and ending it."""

from components.gems import Collected, Counts, Puzzle
from components.words import tr_count
from systems.gems import endings
from systems.gems.quest import multiplier, quest_of, still_wanted
from systems.play import add_score
from systems.world import ROOT, World

SPARE_MOVE_POINTS = 250


def collect(world: World, haul: Counts) -> None:
    if puzzle := world.find(ROOT, Puzzle):
        before = world.one(Collected).counts
        wanted = [name for name in puzzle.goal if name != "score"]
        world.put(ROOT, Collected({n: before.get(n, 0) + haul.get(n, 0) for n in wanted}))


def reward_spare_moves(world: World, spare: int) -> None:
    if spare:
        points = spare * SPARE_MOVE_POINTS * multiplier(world)
        add_score(world, points, tr_count("{count} move to spare", "{count} moves to spare", spare))


def judge_puzzle(world: World) -> None:
    if not (quest := quest_of(world)):
        return
    spare = quest.moves_left
    if not still_wanted(quest):
        reward_spare_moves(world, spare)
        endings.end_solved(world, quest)
    elif not spare:
        endings.end_out_of_moves(world, quest)
