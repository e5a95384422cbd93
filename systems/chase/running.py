"""The player's running: early turns, instant reversals, and corners that are cut."""

from msgspec import structs

from components.chase import Runner, Wish
from components.grid import DIRECTIONS
from levels.chase.ways import OPPOSITE, Ways
from systems.chase.maze import ACROSS, PLAYER, cell_of, offset_of, pace, ways
from systems.world import World

CORNERING = 400  # a turn is taken this far before the middle of its cell, or this far after


def steer(world: World) -> None:
    """Take the turn that is wished for, if the way is open."""
    if wish := world.find(PLAYER, Wish):
        runner = world.get(PLAYER, Runner)
        if can_turn(ways(world), runner, wish.direction):
            world.put(PLAYER, structs.replace(runner, heading=wish.direction))
            world.drop(PLAYER, Wish)


def can_turn(maze: Ways, runner: Runner, direction: str) -> bool:
    step, is_open = DIRECTIONS[direction], direction in maze.exits[cell_of(runner)]
    x, y = offset_of(runner.x), offset_of(runner.y)
    if direction == OPPOSITE[runner.heading]:
        return is_open or x * step.dx + y * step.dy < 0
    return direction == runner.heading or (is_open and abs(y if step.dx else x) <= CORNERING)


def run(world: World) -> None:
    """Move the player on for one tick, and back towards the middle of the corridor."""
    runner, speed = world.get(PLAYER, Runner), pace(world).player
    step, x, y = DIRECTIONS[runner.heading], offset_of(runner.x), offset_of(runner.y)
    onwards = speed
    if runner.heading not in ways(world).exits[cell_of(runner)]:
        onwards = max(0, min(speed, -x * step.dx - y * step.dy))
    dx = onwards * step.dx if step.dx else max(-speed, min(speed, -x))
    dy = onwards * step.dy if step.dy else max(-speed, min(speed, -y))
    if dx or dy or runner.dx or runner.dy:
        world.put(PLAYER, Runner((runner.x + dx) % ACROSS, runner.y + dy, runner.heading, dx, dy))


def way_to(maze: Ways, runner: Runner, goal: int) -> str:
    """The first step of a shortest way there, for a player who points. Straight on wins a tie."""
    exits, steps = maze.exits[cell_of(runner)], maze.distances(goal)
    return min(exits, key=lambda way: (steps[exits[way]], way != runner.heading))
