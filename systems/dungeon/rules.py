"""The dungeon.

Find the key and go through the door, level after level, while a ghost hunts you. The player
steps or waits; what lies there takes effect; earlier radiation ticks; the ghosts move. Meeting a
ghost is death, unless a potion is spent to banish it.
"""

from components.dungeon import FLOOR, Depth, Door, DungeonOptions, Player, Terrain, Trail
from components.faults import Refused
from components.grid import DIRECTIONS, Step
from components.health import Health
from levels.dungeon.board import parse_board
from levels.dungeon.layout import Layout
from systems.dungeon.explorer import hint
from systems.dungeon.ghosts import meet_ghosts, move_ghosts
from systems.dungeon.items import tick_radiation, use_what_lies_here
from systems.dungeon.level import enter_level, generated, player_cell, player_of
from systems.dungeon.scene import scene
from systems.dungeon.sight import look_around
from systems.movement import by_cell, read_step, shifted, take_steps
from systems.play import add_score, count_turn
from systems.rules import Rules
from systems.world import ROOT, World

FULL_HEALTH = 100
LEVEL_SCORE = 1000


def setup(world: World, options: DungeonOptions) -> None:
    _begin(world, options, generated(world, options.level))


def load(world: World, options: DungeonOptions, board: bytes) -> None:
    _begin(world, options, parse_board(board))


def read(world: World, move: str) -> None:
    step, terrain = read_step(move, may_wait=True), world.one(Terrain)
    to = shifted(player_cell(world), step)
    inside = 0 <= to.x < terrain.width and 0 <= to.y < terrain.height
    if door := by_cell(world, Door).get(to):
        if not world.get(door, Door).open:
            raise Refused("The door is locked. Find the key.", "door_locked")
    elif not inside or terrain.cells[to.y * terrain.width + to.x] != FLOOR:
        raise Refused("A wall is in the way.", "wall")
    world.put(player_of(world), step)


def leave_footprints(world: World) -> None:
    step, at = world.get(player_of(world), Step), player_cell(world)
    trail, index = bytearray(world.one(Trail).cells), at.y * world.one(Terrain).width + at.x
    if step != Step() and trail[index] <= len(DIRECTIONS):
        trail[index] = 1 + list(DIRECTIONS.values()).index(step)
        world.put(ROOT, Trail(bytes(trail)))


def descend(world: World) -> None:
    if player_cell(world) in by_cell(world, Door):
        level = world.one(Depth).level + 1
        enter_level(world, level, generated(world, level))
        add_score(world, LEVEL_SCORE)
        world.say("descended", f"The door shuts behind you. This is level {level}.")


def _begin(world: World, options: DungeonOptions, layout: Layout) -> None:
    world.spawn(Player(), Health(FULL_HEALTH, FULL_HEALTH))
    enter_level(world, options.level, layout)
    look_around(world)
    world.say("welcome", "Find the key, then the door. You are not alone.")


TURN = (
    count_turn,
    leave_footprints,
    take_steps,
    descend,
    use_what_lies_here,
    meet_ghosts,
    tick_radiation,
    move_ghosts,
    meet_ghosts,
    look_around,
)

RULES = Rules(
    revision=1,
    options=DungeonOptions,
    setup=setup,
    load=load,
    read=read,
    systems=TURN,
    scene=scene,
    hint=hint,
)
