"""The best way on from where the player stands, and when the hint's player next presses a key."""

from components.chase import CELL, Fright, Ghost, Pause, Prize, Runner, Sparks, Wish
from components.grid import DIRECTION_NAMES
from components.scene import Hint
from components.words import joined, tr
from levels.chase.generator import GATE, PRIZE_CELL
from levels.chase.ways import OPPOSITE, Ways
from systems.chase.maze import ACROSS, PLAYER, cell_of, lit_cells, pace, ways
from systems.chase.scene import ghosts_in_sight
from systems.chase.solver import Hunter, Sight, Way, weigh_ways
from systems.world import ROOT, World

_FLARE_RUNNING_OUT = 45  # ticks, from which a ghost that flees is taken for a hunter
_FROM_THE_HOUSE = 3  # steps
_AIMS = {
    "spark": tr("It is the quickest safe way to a spark."),
    "flare": tr("There is a flare that way."),
    "ghost": tr("A fleeing ghost is within reach."),
    "prize": tr("The prize is within reach."),
    "": tr("It keeps you ahead of the ghosts."),
}


def sight_of(world: World) -> Sight:
    maze, level, lit = ways(world), pace(world), lit_cells(world)
    player, fright = world.get(PLAYER, Runner), world.find(ROOT, Fright)
    is_safe = fright is not None and fright.ticks > _FLARE_RUNNING_OUT
    hunters, prey = [], []
    for ghost, runner in ghosts_in_sight(world, lit):
        if not (ghost.is_afraid and is_safe):
            hunters.append(_hunter(maze, ghost, runner, level.ghost))
        elif ghost.whereabouts == "out":
            prey.append(cell_of(runner))
    has_prize = world.has(ROOT, Prize) and (lit is None or PRIZE_CELL in lit)
    return Sight(
        maze,
        world.one(Sparks).cells,
        cell_of(player),
        player.heading,
        tuple(hunters),
        tuple(prey),
        PRIZE_CELL if has_prize else None,
        100 * level.ghost // level.player,
    )


def hint(world: World) -> Hint:
    best = weigh_ways(sight_of(world))[0]
    return Hint(best.direction, advice_for(best))


def advice_for(way: Way) -> str:
    return joined([tr("Go {direction}.", direction=DIRECTION_NAMES[way.direction]), why(way)])


def why(way: Way) -> str:
    return (
        _AIMS[way.aim]
        if way.is_safe
        else tr("The ghosts are closing in, and it has the most room.")
    )


def decide(world: World) -> str | None:
    """The hint's move, if it is time to think again and the move would change anything."""
    if not is_time_to_think(world):
        return None
    player, wish = world.get(PLAYER, Runner), world.find(PLAYER, Wish)
    best = hint(world).move
    return None if best == (wish.direction if wish else player.heading) else best


def is_time_to_think(world: World) -> bool:
    """Whether the hints should choose again: in a new cell, at a stop, or at the start."""
    if pause := world.find(ROOT, Pause):
        return pause == Pause("ready", 1)
    at = world.get(PLAYER, Runner)
    before = Runner((at.x - at.dx) % ACROSS, at.y - at.dy, at.heading)
    return cell_of(before) != cell_of(at) or not (at.dx or at.dy)


def _hunter(maze: Ways, ghost: Ghost, runner: Runner, speed: int) -> Hunter:
    if ghost.whereabouts == "house":
        return Hunter(GATE, None, _FROM_THE_HOUSE + ghost.leaves_in * speed // CELL)
    if ghost.whereabouts == "leaving":
        return Hunter(GATE, None)
    cell = cell_of(runner)
    return Hunter(cell, maze.exits[cell].get(OPPOSITE[runner.heading]))
