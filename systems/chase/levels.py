"""Beginning a game, a level and a life, and the pauses between them."""

from msgspec import structs

from components.chase import (
    SPARK,
    Character,
    ChaseOptions,
    Fright,
    Ghost,
    Maze,
    Pause,
    Prize,
    Progress,
    Sparks,
    Wave,
    Wish,
)
from components.play import Origin
from levels.chase.generator import GATE, HEARTH, START, generate
from systems.chase import endings
from systems.chase.ghosts import planned
from systems.chase.maze import PLAYER, pace, standing_on
from systems.play import all_if
from systems.world import ROOT, System, World

READY_TICKS = 60
BEDS: dict[Character, int] = {  # in the order in which they leave
    "follower": HEARTH,
    "ambusher": HEARTH,
    "flanker": HEARTH - 2,
    "shy": HEARTH + 2,
}


def setup(world: World, options: ChaseOptions) -> None:
    for _ in range(1 + len(BEDS)):
        world.spawn()
    world.put(ROOT, Progress(lives=1) if options.mode == "rush" else Progress())
    _begin_level(world)


def count_down(world: World) -> None:
    """Ends a pause when its time is up, with whatever it was leading to."""
    if not (pause := world.find(ROOT, Pause)):
        return
    if pause.ticks > 1:
        return world.put(ROOT, Pause(pause.phase, pause.ticks - 1))
    world.drop(ROOT, Pause)
    if pause.phase == "cleared":
        progress = world.one(Progress)
        world.put(ROOT, structs.replace(progress, level=progress.level + 1))
        _begin_level(world)
    elif pause.phase == "caught":
        _take_places(world)


def lose_life(world: World) -> None:
    """Take a life as the pause after being caught runs out, and end the game at the last."""
    if world.find(ROOT, Pause) == Pause("caught", 2):
        progress = world.one(Progress)
        world.put(ROOT, structs.replace(progress, lives=progress.lives - 1))
        if progress.lives == 1:
            endings.end_caught(world)


def unless_paused(*systems: System) -> System:
    return all_if(lambda world: not world.has(ROOT, Pause), *systems)


def _begin_level(world: World) -> None:
    maze, sparks = generate(world.one(Origin).seed, world.one(Progress).level)
    world.put(ROOT, Maze(maze))
    world.put(ROOT, Sparks(sparks, sparks.count(SPARK), sparks.count(SPARK)))
    _take_places(world)


def _take_places(world: World) -> None:
    """Put the player and the ghosts at their starts, for a new life or level."""
    world.put(ROOT, Pause("ready", READY_TICKS))
    world.put(ROOT, Wave())
    world.drop(ROOT, Fright)
    world.drop(ROOT, Prize)
    world.drop(PLAYER, Wish)
    world.put(PLAYER, standing_on(START, "left"))
    for order, (character, bed) in enumerate(BEDS.items()):
        entity = PLAYER + 1 + order
        ghost = Ghost(character, "house", "down", leaves_in=order * pace(world).leaving_gap)
        world.put(entity, standing_on(bed, "up") if order else standing_on(GATE, "right"))
        world.put(entity, ghost if order else planned(world, ghost, GATE + 1, "right"))
