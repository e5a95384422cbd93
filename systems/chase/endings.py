"""How a game ends: the keys that its world holds, and the words that a player reads."""

from components.chase import Progress, Sparks
from components.play import Ending, Score
from components.plurals import counted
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
        return f"Time is up on level {level}, with {counted(world.one(Score).points, 'point')}."
    return f"Caught on level {level}, with {counted(world.one(Sparks).left, 'spark')} to go."
