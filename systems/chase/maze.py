"""Looking things up in a world of Chase."""

from components.chase import CELL, WIDTH, ChaseOptions, Maze, Progress, Runner
from levels.chase.pace import Pace, pace_of
from levels.chase.ways import Ways, ways_of
from systems.world import ROOT, World

PLAYER = ROOT + 1  # the first entity that is spawned
ACROSS = WIDTH * CELL


def ways(world: World) -> Ways:
    return ways_of(world.one(Maze).cells)


def pace(world: World) -> Pace:
    return pace_of(world.one(Progress).level)


def cell_of(runner: Runner) -> int:
    """The cell whose middle is nearest to a runner."""
    return (runner.y + CELL // 2) // CELL * WIDTH + (runner.x + CELL // 2) // CELL % WIDTH


def offset_of(position: int) -> int:
    """How far a position is from the middle of the nearest cell, along one axis."""
    return (position + CELL // 2) % CELL - CELL // 2


def standing_on(cell: int, heading: str) -> Runner:
    return Runner(cell % WIDTH * CELL, cell // WIDTH * CELL, heading)


def apart(one: Runner, other: Runner) -> int:
    """The distance between two runners, across plus down, through a tunnel if that is shorter."""
    across = abs(one.x - other.x)
    return min(across, ACROSS - across) + abs(one.y - other.y)


def lit_cells(world: World) -> frozenset[int] | None:
    """The cells that the lantern lights in the dark. None if all of the maze shows."""
    if world.one(ChaseOptions).dark == "off":
        return None
    return ways(world).lit_from(cell_of(world.get(PLAYER, Runner)))
