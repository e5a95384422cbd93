"""The four ghosts: where each makes for, and so which way it turns."""

from components.chase import HEIGHT, WIDTH, Character, Ghost, Runner, Wave
from components.words import tr
from levels.chase.ways import OPPOSITE, Ways
from systems.chase.maze import PLAYER, cell_of, pace, ways
from systems.real_time import clock_ms
from systems.world import World

NAMES: dict[Character, str] = {
    "follower": tr("Cinder"),
    "ambusher": tr("Vesper"),
    "flanker": tr("Brine"),
    "shy": tr("Moth"),
}
_HAUNTS = {  # the corners that they scatter to
    "follower": (WIDTH - 1, 0),
    "ambusher": (0, 0),
    "flanker": (WIDTH - 1, HEIGHT - 1),
    "shy": (0, HEIGHT - 1),
}
_AMBUSH, _FLANK, _SHY_WITHIN = 5, 2, 8  # cells


def is_scattering(world: World) -> bool:
    level = pace(world)
    return world.one(Wave).ticks % (level.scatter + level.hunt) < level.scatter


def choose_turn(world: World, ghost: Ghost, corner: int, heading: str) -> str:
    """The way that a ghost takes at a corner. It never chooses to turn back."""
    maze = ways(world)
    exits = {way: cell for way, cell in maze.exits[corner].items() if way != OPPOSITE[heading]}
    if len(exits) == 1:
        return next(iter(exits))
    if not ghost.is_afraid:
        steps = maze.distances(goal_of(world, ghost.character, corner))
        return min(exits, key=lambda way: steps[exits[way]])
    steps = maze.distances(cell_of(world.get(PLAYER, Runner)))
    panic = world.stream("panic", clock_ms(world), corner)
    if panic.chance(1, 3):
        return panic.choice(list(exits))
    return max(exits, key=lambda way: steps[exits[way]])


def goal_of(world: World, character: Character, corner: int) -> int:
    maze, player = ways(world), world.get(PLAYER, Runner)
    quarry = cell_of(player)
    is_too_near = character == "shy" and maze.distances(quarry)[corner] < _SHY_WITHIN
    if is_too_near or is_scattering(world):
        return maze.nearest_floor(*_HAUNTS[character])
    if character == "ambusher":
        return _ahead(maze, quarry, player.heading, _AMBUSH)
    if character == "flanker":  # as far beyond the player as the follower is behind
        y, x = divmod(_ahead(maze, quarry, player.heading, _FLANK), WIDTH)
        follower = next(at for _, g, at in world.each(Ghost, Runner) if g.character == "follower")
        behind_y, behind_x = divmod(cell_of(follower), WIDTH)
        return maze.nearest_floor(2 * x - behind_x, 2 * y - behind_y)
    return quarry


def _ahead(maze: Ways, cell: int, heading: str, steps: int) -> int:
    """The cell so many steps ahead, following any bend that leaves no choice."""
    for _ in range(steps):
        onwards = [way for way in maze.exits[cell] if way != OPPOSITE[heading]]
        if heading not in onwards and len(onwards) > 1:
            break
        heading = heading if heading in onwards else onwards[0]
        cell = maze.exits[cell][heading]
    return cell
