"""How the ghosts move: out of the house, along corridors, and about when a wave or a flare comes.

A ghost chooses each turn as it leaves the corner before, so its eyes never lie.
"""

from msgspec import structs

from components.chase import CELL, WIDTH, Fright, Ghost, Runner, Wave
from components.grid import DIRECTIONS
from levels.chase.generator import GATE
from levels.chase.ways import OPPOSITE
from systems.chase.characters import choose_turn
from systems.chase.maze import ACROSS, cell_of, offset_of, pace, standing_on, ways
from systems.world import ROOT, World

_AFRAID_SPEED, _TUNNEL_SPEED, _HOUSE_SPEED = 60, 55, 60  # per cent
_AT_THE_GATE = standing_on(GATE, "left")


def pass_waves(world: World) -> None:
    """Count down a burning flare, or else switch the ghosts between scattering and hunting."""
    if fright := world.find(ROOT, Fright):
        if fright.ticks > 1:
            return world.put(ROOT, Fright(fright.ticks - 1, fright.length, fright.catches))
        world.drop(ROOT, Fright)
        for entity, ghost in world.each(Ghost):
            world.put(entity, structs.replace(ghost, is_afraid=False))
        return
    level, ticks = pace(world), world.one(Wave).ticks + 1
    world.put(ROOT, Wave(ticks))
    if ticks % (level.scatter + level.hunt) in (0, level.scatter):
        turn_about(world)


def frighten(world: World) -> None:
    length = pace(world).flare
    world.put(ROOT, Fright(length, length))
    for entity, ghost in world.each(Ghost):
        world.put(entity, structs.replace(ghost, is_afraid=True))
    turn_about(world)


def turn_about(world: World) -> None:
    for entity, ghost, runner in world.each(Ghost, Runner):
        back, cell = OPPOSITE[runner.heading], cell_of(runner)
        step = DIRECTIONS[back]
        is_past = offset_of(runner.x) * step.dx + offset_of(runner.y) * step.dy >= 0
        ahead = ways(world).exits[cell].get(back) if is_past else cell
        if ghost.whereabouts == "out" and ahead is not None:
            world.put(entity, structs.replace(runner, heading=back))
            world.put(entity, planned(world, ghost, ahead, back))


def planned(world: World, ghost: Ghost, ahead: int, heading: str) -> Ghost:
    """The ghost with its next corner and turn chosen. `ahead` is the next cell that it reaches."""
    corner = ways(world).next_corner(ahead, heading)
    turn = choose_turn(world, ghost, corner, heading)
    return Ghost(ghost.character, "out", turn, corner, is_afraid=ghost.is_afraid)


def haunt(world: World) -> None:
    speed, tunnels = pace(world).ghost, ways(world).tunnels
    for entity, ghost, runner in world.each(Ghost, Runner):
        if ghost.whereabouts == "out":
            share = _TUNNEL_SPEED if cell_of(runner) in tunnels else 100
            share = min(share, _AFRAID_SPEED) if ghost.is_afraid else share
            _glide(world, entity, ghost, runner, speed * share // 100)
        elif ghost.whereabouts == "leaving":
            _leave(world, entity, ghost, runner, speed * _HOUSE_SPEED // 100)
        elif ghost.leaves_in:
            world.put(entity, structs.replace(ghost, leaves_in=ghost.leaves_in - 1))
        else:
            world.put(entity, structs.replace(ghost, whereabouts="leaving", turn="up"))


def _glide(world: World, entity: int, ghost: Ghost, runner: Runner, speed: int) -> None:
    heading, step = runner.heading, DIRECTIONS[runner.heading]
    y, x = divmod(ghost.corner, WIDTH)
    to_corner = (x * CELL - runner.x) * step.dx % ACROSS + (y * CELL - runner.y) * step.dy
    dx, dy = speed * step.dx, speed * step.dy
    if to_corner <= speed:
        heading, onwards, rest = ghost.turn, DIRECTIONS[ghost.turn], speed - to_corner
        dx, dy = to_corner * step.dx + rest * onwards.dx, to_corner * step.dy + rest * onwards.dy
        world.put(entity, planned(world, ghost, ways(world).exits[ghost.corner][heading], heading))
    world.put(entity, Runner((runner.x + dx) % ACROSS, runner.y + dy, heading, dx, dy))


def _leave(world: World, entity: int, ghost: Ghost, runner: Runner, speed: int) -> None:
    """Move a ghost a step out of the house: to its middle, and up through the door."""
    dx = max(-speed, min(speed, _AT_THE_GATE.x - runner.x))
    dy = 0 if dx else max(-speed, _AT_THE_GATE.y - runner.y)
    heading = "up"
    if runner.y + dy == _AT_THE_GATE.y:
        heading = choose_turn(world, ghost, GATE, "up")
        world.put(entity, planned(world, ghost, ways(world).exits[GATE][heading], heading))
    world.put(entity, Runner(runner.x + dx, runner.y + dy, heading, dx, dy))
