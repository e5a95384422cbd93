"""A sprint: the game is won on making the tile `goal`, and ranks by time."""

from components.faults import BadInput
from components.twenty48 import FIRST_SPLIT, GOALS, Splits, Twenty48Options
from components.words import tr
from systems.ranking import Outcome, by_score, by_time
from systems.twenty48 import endings
from systems.twenty48.scene import best_tile, is_stuck
from systems.world import ROOT, World


def begin_sprint(world: World) -> None:
    options = world.one(Twenty48Options)
    size, goal, best = options.size, options.goal, best_tile(world)
    most = max(4, best) << size * size - 1  # a tile a cell, each twice the last
    if goal not in GOALS:
        raise BadInput(
            tr(
                "A goal is a tile from {least} to {most}, not {goal}.",
                least=str(GOALS[0]),
                most=str(GOALS[-1]),
                goal=str(goal),
            )
        )
    if best >= goal:
        raise BadInput(
            tr("this board already holds {best}, so it needs a goal above that", best=str(best))
        )
    if goal > most:
        raise BadInput(
            tr(
                "No tile above {most} can be made on {size} by {size}: choose a lower goal.",
                most=str(most),
                size=size,
            )
        )
    world.put(ROOT, Splits(start=best))


def note_split(world: World) -> None:
    splits, best = world.one(Splits), best_tile(world)
    before = splits.times[-1][0] if splits.times else splits.start
    if best > before and best >= FIRST_SPLIT:
        world.put(ROOT, Splits((*splits.times, (best, world.now)), splits.start))


def judge_sprint(world: World) -> None:
    if best_tile(world) >= world.one(Twenty48Options).goal:
        endings.end_sprint(world, "won")
    elif is_stuck(world):
        endings.end_sprint(world, "lost")


def standing(outcome: Outcome) -> tuple[float, str]:
    """A run's measure and its text. A sprint's wins go by time, and its losses by best tile."""
    if not (goal := outcome.options.get("goal")):
        return by_score(outcome)
    if outcome.status == "won":
        return by_time(outcome)
    best = outcome.facts["best_tile"]
    return best / goal, tr("{count} of {most}", count=str(best), most=str(goal))
