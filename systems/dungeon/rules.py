"""The dungeon.

On each of ten levels, find the key and go through the door while ghosts hunt you. The player
steps, waits or uses a tool; what lies there takes effect; earlier radiation ticks; the ghosts
move. Meeting a ghost is death, unless a potion is spent to banish it. The last key wakes the
level, and the last door wins.

That is `mode=classic`. `expedition/rules.py` is the front page of the other two modes.
"""

from components.dungeon import DungeonOptions, Player, Tally
from components.health import Health
from components.words import tr
from levels.dungeon.board import parse_board, settle_board
from levels.dungeon.layout import Layout
from systems.dungeon import endings
from systems.dungeon.all_seeing import all_seeing_hint
from systems.dungeon.descent import ARRIVALS, descend
from systems.dungeon.expedition.rules import EXPEDITION, FIRST_EXPEDITION, settle
from systems.dungeon.ghosts import meet_ghosts, move_ghosts, toll_midnight
from systems.dungeon.hints import hint
from systems.dungeon.items import tick_radiation, use_what_lies_here
from systems.dungeon.level import enter_level, generated
from systems.dungeon.ranking import progress, standing
from systems.dungeon.rating import rate
from systems.dungeon.scene import scene
from systems.dungeon.sight import look_around
from systems.dungeon.steps import leave_footprints, read
from systems.dungeon.tools import fade, open_gate_underfoot, use_tool
from systems.movement import take_steps
from systems.play import count_turn
from systems.rules import Changes, Rules
from systems.world import ROOT, World

FULL_HEALTH = 100


def setup(world: World, options: DungeonOptions) -> None:
    _begin(world, options, generated(world, options.level))


def load(world: World, options: DungeonOptions, board: bytes) -> None:
    _begin(world, options, parse_board(board, options.level))


def _begin(world: World, options: DungeonOptions, layout: Layout) -> None:
    world.put(ROOT, Tally())
    world.spawn(Player(), Health(FULL_HEALTH, FULL_HEALTH))
    enter_level(world, options.level, layout)
    look_around(world)
    world.say("welcome", tr("Find the key, then the door. You are not alone."))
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
    generator=2,
    newest_generator=lambda options: 1 if options.mode == "classic" else 2,
    options=DungeonOptions,
    setup=setup,
    load=load,
    settle_board=settle_board,
    read=read,
    systems=TURN,
    scene=scene,
    hint=hint,
    rate=rate,
    all_seeing_hint=all_seeing_hint,
    ending=endings.words,
    settle=settle,
    standing=standing,
    progress=progress,
    mode=lambda options: None if options.mode == "classic" else EXPEDITION,
    earlier_generators={
        1: Changes(mode=lambda options: None if options.mode == "classic" else FIRST_EXPEDITION)
    },
)
