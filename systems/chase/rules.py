"""Chase.

The player runs on until a wall stops them, and a move is only a wish to turn. Gathering every spark
clears the maze, and the next is new and faster. Four ghosts scatter and hunt in waves, and their
touch costs a life. While a flare burns they flee, and each one caught is worth twice the last.
A rush has two minutes in place of lives, so being caught costs only time.
"""

from components.chase import ChaseOptions, Wish
from systems.chase import endings
from systems.chase.gathering import gather, grant_extra_life, judge_maze, meet_ghosts, take_prize
from systems.chase.ghosts import haunt, pass_waves
from systems.chase.hint import decide, hint
from systems.chase.levels import count_down, lose_life, setup, unless_paused
from systems.chase.maze import PLAYER
from systems.chase.ranking import standing
from systems.chase.rating import lapse, rate
from systems.chase.running import run, steer
from systems.chase.scene import scene
from systems.movement import read_step
from systems.real_time import RealTime
from systems.rules import Changes, Rules
from systems.world import World


def read(world: World, move: str) -> None:
    read_step(move, may_wait=True)
    world.put(PLAYER, Wish(move))


CHASE = (run, steer, gather, take_prize, pass_waves, haunt, meet_ghosts, judge_maze)
TICKS = {
    "classic": (lose_life, count_down, unless_paused(*CHASE, grant_extra_life)),
    "rush": (count_down, unless_paused(*CHASE), endings.judge_time),
}
TICK_MS = {"normal": 20, "slow": 30}  # the same ticks, further apart


def mode(options: ChaseOptions) -> Changes:
    return Changes(real_time=RealTime(TICK_MS[options.speed], TICKS[options.mode], decide, lapse))


RULES = Rules(
    revision=1,
    options=ChaseOptions,
    setup=setup,
    read=read,
    systems=(steer,),
    real_time=mode(ChaseOptions()).real_time,
    timed=True,
    scene=scene,
    hint=hint,
    rate=rate,
    ending=endings.words,
    standing=standing,
    mode=mode,
)
