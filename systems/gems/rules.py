"""Gems.

Two neighbours swap if that lines up three of a colour, or if they are two specials, or a prism and
any gem. All matches clear together, gems fall, new ones drop in, and so on until nothing matches.
Longer matches leave specials. With no swap left, classic is lost and the other modes reshuffle.
A puzzle is won by meeting its goal within its moves, and a climb is one goal after another.
A blitz is ninety seconds of real time, with a multiplier for speed.
Clearing a gem melts the ice under it. A seed matches nothing, and leaves at the bottom row.
"""

from components.faults import Refused
from components.gems import BLOCK, PRISM, SIDE, Cascade, Charged, Gem, GemsOptions, Swap
from components.grid import DIRECTIONS
from components.words import tr
from levels.gems.lines import is_legal
from systems.gems import blitz, endings
from systems.gems.blasts import charged
from systems.gems.cascade import cascade
from systems.gems.cells import POSITIONS, board_of, cell_of, entities_of
from systems.gems.climb import judge_stage
from systems.gems.dead_end import judge_board
from systems.gems.hint import hint
from systems.gems.puzzle import judge_puzzle
from systems.gems.ranking import progress, standing
from systems.gems.rating import rate
from systems.gems.scene import scene
from systems.gems.start import load, load_blitz, load_climb, settle, setup, setup_blitz, setup_climb
from systems.movement import not_a_move, read_cell, shifted
from systems.play import count_turn
from systems.real_time import RealTime
from systems.rules import Changes, Rules
from systems.world import ROOT, World


def read(world: World, move: str) -> None:
    words = move.split()
    if len(words) != 4 or words[0] != "swap" or words[3] not in DIRECTIONS:
        raise not_a_move(move, tr("swap x y and then up, down, left or right"))
    start = read_cell(words[1], words[2], SIDE, SIDE)
    end = shifted(start, DIRECTIONS[words[3]])
    if end not in POSITIONS:
        raise Refused(tr("That swap goes off the board."), "off_board")
    world.put(ROOT, Swap((cell_of(start), cell_of(end))))


def require_legal_swap(world: World) -> None:
    board, cells = board_of(world), world.one(Swap).cells
    if any(board[cell] == BLOCK for cell in cells):
        raise Refused(tr("A block cannot be swapped. Match beside it to break it."), "blocked")
    if not is_legal(board, cells):
        raise Refused(tr("That swap makes no match of three."), "no_match")


def swap(world: World) -> None:
    entities, (start, end) = entities_of(world), world.one(Swap).cells
    world.put(entities[start], POSITIONS[end])
    world.put(entities[end], POSITIONS[start])
    world.put(ROOT, Cascade(longest=world.one(Cascade).longest))
    world.beat("swap")


def charge(world: World) -> None:
    board, cells = board_of(world), world.one(Swap).cells
    if tokens := charged(board, cells):
        entities = entities_of(world)
        for cell, token in tokens.items():
            world.put(entities[cell], Gem(token))
        world.emit(Charged(next(cell for cell in cells if board[cell] == PRISM)))
        world.beat("charge")


MOVE = (require_legal_swap, count_turn, swap, charge, cascade)
TURN = (*MOVE, judge_puzzle, judge_board)
MODES = {
    "climb": Changes(setup=setup_climb, load=load_climb, systems=(*MOVE, judge_stage, judge_board)),
    "blitz": Changes(
        setup=setup_blitz,
        load=load_blitz,
        systems=(*MOVE, blitz.keep_streak, judge_board),
        real_time=RealTime(50, (blitz.cool_streak, blitz.judge_time), blitz.decide),
        timed=True,
    ),
}


def mode(options: GemsOptions) -> Changes | None:
    return MODES.get(options.mode)


RULES = Rules(
    revision=1,
    options=GemsOptions,
    setup=setup,
    load=load,
    read=read,
    systems=TURN,
    scene=scene,
    hint=hint,
    rate=rate,
    settle=settle,
    ending=endings.words,
    standing=standing,
    progress=progress,
    mode=mode,
)
