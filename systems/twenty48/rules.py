"""2048.

A swipe slides every tile. Equal neighbours merge, the pair nearest the wall first and each tile
once, and their sum is scored. A new tile then drops in. The game ends when no swipe changes
anything, and is won if 2048 was made. With a `goal` it is a sprint, which `sprint.py` judges.
"""

from msgspec import structs

from components.events import Merged
from components.faults import Refused
from components.grid import Position, Step
from components.play import Turn
from components.twenty48 import Changed, Grew, Tile, Twenty48Options
from components.words import joined, tr
from levels.rng import Rng
from levels.twenty48 import parse_board
from systems.gravity import lanes, pack
from systems.movement import by_cell, read_step
from systems.play import add_score, count_turn
from systems.rules import Changes, Rules
from systems.twenty48 import endings
from systems.twenty48.coach import hint
from systems.twenty48.rating import rate
from systems.twenty48.scene import best_tile, is_stuck, scene
from systems.twenty48.sprint import begin_sprint, judge_sprint, note_split, standing
from systems.world import ROOT, World

GOAL = 2048


def setup(world: World, options: Twenty48Options) -> None:
    rng = world.stream("start")
    for _ in range(2):
        world.spawn(_empty_cell(world, rng), Tile(2))


def load(world: World, options: Twenty48Options, board: bytes) -> None:
    _lay_out(world, options, board)
    judge(world)


def read(world: World, move: str) -> None:
    world.put(ROOT, read_step(move))


def slide(world: World) -> None:
    if pack(world, Tile, world.one(Step), world.one(Twenty48Options).size):
        world.put(ROOT, Changed())


def merge(world: World) -> None:
    gained = 0
    for lane in lanes(world, Tile, world.one(Step)):
        ahead = None
        for tile, _ in lane:
            if ahead is not None and world.get(ahead, Tile) == world.get(tile, Tile):
                gained += _join(world, tile, ahead)
                ahead = None
            else:
                ahead = tile
    if gained:
        add_score(world, gained)
        world.put(ROOT, Changed())


def require_change(world: World) -> None:
    if not world.has(ROOT, Changed):
        raise Refused(tr("Nothing can slide that way."), "no_change")
    world.drop(ROOT, Changed)
    world.drop(ROOT, Step)


def drop_tile(world: World) -> None:
    rng = world.stream("tile", world.one(Turn).number)
    world.spawn(_empty_cell(world, rng), Tile(2 if rng.chance(9, 10) else 4))


def judge(world: World) -> None:
    if is_stuck(world):
        endings.end(world, "won" if best_tile(world) >= GOAL else "lost")


def setup_sprint(world: World, options: Twenty48Options) -> None:
    setup(world, options)
    begin_sprint(world)


def load_sprint(world: World, options: Twenty48Options, board: bytes) -> None:
    _lay_out(world, options, board)
    begin_sprint(world)
    judge_sprint(world)


def _lay_out(world: World, options: Twenty48Options, board: bytes) -> None:
    rows = parse_board(board)
    world.put(ROOT, structs.replace(options, size=len(rows)))
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            if value:
                world.spawn(Position(x, y), Tile(value))


def _join(world: World, tile: int, into: int) -> int:
    value = 2 * world.get(tile, Tile).value
    if value == GOAL and all(other.value < GOAL for _, other in world.each(Tile)):
        onwards = tr("Keep it growing.") * (world.one(Twenty48Options).goal != GOAL)
        world.say(
            "reached_2048", joined([tr("2048! From two little seeds, a whole tree."), onwards])
        )
    world.despawn(tile)
    world.put(into, Tile(value))
    world.emit(Merged(tile, into))
    world.emit(Grew(value))
    return value


def _empty_cell(world: World, rng: Rng) -> Position:
    side = range(world.one(Twenty48Options).size)
    taken = by_cell(world, Tile)
    return rng.choice([cell for y in side for x in side if (cell := Position(x, y)) not in taken])


SWIPE = (slide, merge, slide, require_change, count_turn, drop_tile)
TURN = (*SWIPE, judge)
SPRINT = Changes(
    setup=setup_sprint, load=load_sprint, systems=(*SWIPE, note_split, judge_sprint), timed=True
)


def mode(options: Twenty48Options) -> Changes | None:
    return SPRINT if options.goal else None


RULES = Rules(
    revision=1,
    options=Twenty48Options,
    setup=setup,
    load=load,
    read=read,
    systems=TURN,
    scene=scene,
    hint=hint,
    rate=rate,
    ending=endings.words,
    standing=standing,
    mode=mode,
)
