"""How a game ends: the keys that its world holds, and the words that a player reads."""

from components.chase import Progress, Sparks
from components.play import Ending, Score
from components.words import tr_count
from systems.play import end_game
from systems.real_time import clock_ms
from systems.world import World

RUSH_MS = 120_000


def end_caught(world: World) -> None:
    end_game(world, "lost", "caught", words)


def judge_time(world: World) -> None:
    if clock_ms(world) >= RUSH_MS:
        end_game(world, "won", "time", words)


def words(world: World) -> str:
    level = world.one(Progress).level
    if world.one(Ending).cause == "time":
        return tr_count(
            "Time is up on level {level}, with {count} point.",
            "Time is up on level {level}, with {count} points.",
            world.one(Score).points,
            level=level,
        )
    return tr_count(
        "Caught on level {level}, with {count} spark to go.",
        "Caught on level {level}, with {count} sparks to go.",
        world.one(Sparks).left,
        level=level,
    )
