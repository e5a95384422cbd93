"""How a game ends: the keys that its world holds, and the words that a player reads."""

from components.durations import exact_time_text
from components.play import Status
from components.twenty48 import Splits, Twenty48Options
from components.words import tr
from systems.play import end_game
from systems.twenty48.scene import best_tile
from systems.world import World

# Frozen: released hashes cover these keys, which is why they are sentences.
_KEY = "No swipe is left. You built {best}."  # English


def end(world: World, status: Status) -> None:
    end_game(world, status, _KEY.format(best=best_tile(world)), words)


def end_sprint(world: World, status: Status) -> None:
    end_game(world, status, "goal_made" if status == "won" else "stuck", words)


def words(world: World) -> str:
    best, goal = best_tile(world), world.one(Twenty48Options).goal
    if not goal:
        return tr("No swipe is left. You built {best}.", best=str(best))
    if best < goal:
        return tr(
            "No swipe is left. You built {best}, and the goal was {goal}.",
            best=str(best),
            goal=str(goal),
        )
    _, ms = world.one(Splits).times[-1]
    return tr("You made {goal} in {time}.", goal=str(goal), time=exact_time_text(ms))
