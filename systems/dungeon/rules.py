"""The dungeon.

On each of ten levels, find the key and go through the door while ghosts hunt you. The player
steps, waits or uses a tool; what lies there takes effect; earlier radiation ticks; the ghosts
move. Meeting a ghost is death, unless a potion is spent to banish it. The last key wakes the
level, and the last door wins.
"""

from components.dungeon import FLOOR, Door, DungeonOptions, Player, Tally, Terrain, Trail
from components.faults import Refused, quoted
from components.grid import DIRECTIONS, Step
from components.health import Health
from levels.dungeon.board import parse_board
from levels.dungeon.layout import STEPS, Layout
from systems.dungeon import endings
from systems.dungeon.all_seeing import all_seeing_hint
from systems.dungeon.descent import ARRIVALS, descend
from systems.dungeon.ghosts import meet_ghosts, move_ghosts, toll_midnight
from systems.dungeon.hints import hint
from systems.dungeon.items import tick_radiation, use_what_lies_here
from systems.dungeon.level import enter_level, generated, placed, player_cell, player_of
from systems.dungeon.ranking import progress
from systems.dungeon.rating import rate
from systems.dungeon.scene import scene
from systems.dungeon.sight import look_around
from systems.dungeon.tools import fade, open_gate_underfoot, read_shut, read_use, use_tool
from systems.movement import take_steps
from systems.play import count_turn
from systems.rules import Rules
from systems.world import ROOT, World

FULL_HEALTH = 100


def setup(world: World, options: DungeonOptions) -> None:
    _begin(world, options, generated(world, options.level))


def load(world: World, options: DungeonOptions, board: bytes) -> None:
    _begin(world, options, parse_board(board, options.level))


def read(world: World, move: str) -> None:
    if move in DIRECTIONS:
        _read_step(world, DIRECTIONS[move])
    elif move == "wait":
        world.put(player_of(world), Step())
    elif move == "shut":
        read_shut(world)
    elif move.partition(" ")[0] == "use":
        read_use(world, move.split()[1:])
    else:
        known = "up, down, left, right, wait, shut or use TOOL"
        raise Refused(f"{quoted(move)} is not a move. Try {known}.", "unknown_move")


def leave_footprints(world: World) -> None:
    player, (x, y) = player_of(world), player_cell(world)
    step = world.get(player, Step)
    if step == Step():
        return
    heading = (step.dx > 0) - (step.dx < 0), (step.dy > 0) - (step.dy < 0)
    world.put(player, Player(heading))
    trail, index = bytearray(world.one(Trail).cells), y * world.one(Terrain).width + x
    if trail[index] <= len(STEPS):
        trail[index] = 1 + list(STEPS.values()).index(heading)
        world.put(ROOT, Trail(bytes(trail)))


def _read_step(world: World, step: Step) -> None:
    terrain, (x, y) = world.one(Terrain), player_cell(world)
    x, y = x + step.dx, y + step.dy
    inside = 0 <= x < terrain.width and 0 <= y < terrain.height
    if door := placed(world, Door).get((x, y)):
        if not world.get(door, Door).open:
            raise Refused("The door is locked. Find the key.", "door_locked")
    elif not inside or terrain.cells[y * terrain.width + x] != FLOOR:
        raise Refused("A wall is in the way.", "wall")
    world.put(player_of(world), step)


def _begin(world: World, options: DungeonOptions, layout: Layout) -> None:
    world.put(ROOT, Tally())
    world.spawn(Player(), Health(FULL_HEALTH, FULL_HEALTH))
    enter_level(world, options.level, layout)
    look_around(world)
    world.say("welcome", "Find the key, then the door. You are not alone.")
    if layout.region != "halls":
        world.say("arrived", ARRIVALS[layout.region])


TURN = (
    count_turn,
    use_tool,
    leave_footprints,
    take_steps,
    descend,
    open_gate_underfoot,
    use_what_lies_here,
    meet_ghosts,
    tick_radiation,
    move_ghosts,
    meet_ghosts,
    toll_midnight,
    fade,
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
    rate=rate,
    all_seeing_hint=all_seeing_hint,
    ending=endings.words,
    progress=progress,
)
