"""Mines.

Opening a cell shows how many mines touch it, and a zero opens its neighbours. A flag protects its
cell. Chording a number that has as many flags around it opens its other neighbours. Opening a mine
loses. Opening every safe cell wins, and so does flagging every mine and nothing else, unless
`win=open`. With `flags=off` no cell takes a mark. The score is the count of open cells.
"""

from typing import cast, get_args

from msgspec import structs

from components.faults import BadInput, Refused
from components.mines import (
    PRESETS,
    Detonated,
    Digging,
    Flag,
    Mine,
    MinesOptions,
    Order,
    Preset,
    Question,
    Unlaid,
    Verb,
)
from components.play import Hidden, Origin, Score
from components.words import joined, tr
from levels.mines.board import covered_size, parse_board
from levels.mines.generator import generate, marked_start
from systems.mines import endings
from systems.mines.cells import FIRST, bury, cells_with, layout_of, shape, spawn_cells
from systems.mines.ranking import figures, progress, standing
from systems.mines.rating import rate
from systems.mines.scene import afterword, hint, review_loss, scene
from systems.movement import not_a_move, read_cell
from systems.play import add_score, is_over
from systems.rules import Changes, Rules
from systems.world import ROOT, World

_SIZES = ("width", "height", "mines")


def settle(options: MinesOptions, given: frozenset[str]) -> MinesOptions:
    """Make the options agree: a preset sets the sizes, and the sizes name the preset."""
    if "preset" in given:
        preset = zip(_SIZES, PRESETS[options.preset], strict=True)
        options = structs.replace(options, **{size: n for size, n in preset if size not in given})
    names: dict[tuple[int, int, int], Preset] = {sizes: name for name, sizes in PRESETS.items()}
    sizes = options.width, options.height, options.mines
    return structs.replace(options, preset=names.get(sizes, "custom"))


def setup(world: World, options: MinesOptions) -> None:
    """Spawn the cells, and lay the mines unless they wait for the first move."""
    seed = world.one(Origin).seed
    layout = generate(seed, options, marked_start(seed, options.width, options.height))
    spawn_cells(world)
    if options.start == "marked":
        bury(world, layout)
    else:
        world.put(ROOT, Unlaid())


def load(world: World, options: MinesOptions, board: bytes) -> None:
    """Set up a game from a board file. It is never called guess-free, since nothing vets it."""
    if size := covered_size(board):
        _await_first_move(world, options, *size)
        return
    layout = parse_board(board)
    sizes = layout.width, layout.height, len(layout.mines)
    as_given = MinesOptions("custom", *sizes, "allowed", win=options.win, flags=options.flags)
    world.put(ROOT, settle(as_given, frozenset()))
    spawn_cells(world)
    bury(world, layout, start_is_zero=False)


def _await_first_move(world: World, options: MinesOptions, width: int, height: int) -> None:
    """Set up a covered board of this size, whose mines the seed lays at the first move."""
    sized = structs.replace(options, width=width, height=height, start="any")
    world.put(ROOT, options := settle(sized, frozenset()))
    setup(world, options)


def read(world: World, move: str) -> None:
    verb, *numbers = move.split() or [""]
    if verb not in get_args(Verb) or len(numbers) != 2:
        raise not_a_move(move, tr("open, flag, question or chord, then a cell, as in 'open 3 4'"))
    board = shape(world)
    at = read_cell(numbers[0], numbers[1], board.width, board.height)
    world.put(ROOT, Order(cast(Verb, verb), at.y * board.width + at.x))


def refuse_marks(world: World) -> None:
    if world.one(Order).verb in ("flag", "question"):
        raise Refused(tr("This game is played with no flags."), "no_flags")


def toggle_mark(world: World) -> None:
    order = world.one(Order)
    if order.verb in ("flag", "question"):
        cell = FIRST + order.cell
        mark, other = (Flag, Question) if order.verb == "flag" else (Question, Flag)
        if not world.has(cell, Hidden):
            raise Refused(tr("That cell is open: only a covered one takes a mark."), "already_open")
        world.drop(cell, other)
        if world.has(cell, mark):
            world.drop(cell, mark)
        else:
            world.put(cell, mark())


def aim_open(world: World) -> None:
    order = world.one(Order)
    if order.verb == "open":
        if not world.has(FIRST + order.cell, Hidden):
            raise Refused(tr("That cell is already open."), "already_open")
        if world.has(FIRST + order.cell, Flag):
            raise Refused(tr("A flag protects that cell."), "flagged")
        world.put(FIRST + order.cell, Digging())


def aim_chord(world: World) -> None:
    order = world.one(Order)
    if order.verb != "chord":
        return
    if world.has(FIRST + order.cell, Hidden):
        raise Refused(tr("Only an open number can be chorded."), "not_open")
    around = [FIRST + cell for cell in shape(world).around(order.cell)]
    number, flags = (sum(world.has(cell, kind) for cell in around) for kind in (Mine, Flag))
    if flags != number:
        raise Refused(
            tr(
                "A chord needs as many flags as its number: that {number} has {flags}.",
                number=number,
                flags=flags,
            ),
            "flag_count",
        )
    for cell in around:
        if world.has(cell, Hidden) and not world.has(cell, Flag):
            world.put(cell, Digging())


def lay_waiting_mines(world: World) -> None:
    if world.has(ROOT, Unlaid) and world.ids(Digging):
        try:
            layout = generate(
                world.one(Origin).seed, world.one(MinesOptions), world.one(Order).cell
            )
        except BadInput as error:
            raise Refused(
                joined([error.words, tr("Or start from another cell.")]), "no_board"
            ) from None
        bury(world, layout)
        world.drop(ROOT, Unlaid)


def detonate(world: World) -> None:
    """Lose the game if the move opens a mine. Nothing is opened, so it can still be studied."""
    if fatal := world.ids(Digging, Mine):
        for cell in fatal:
            world.put(cell, Detonated())
        is_chord = world.one(Order).verb == "chord"
        endings.end(world, "lost", "chord" if is_chord else "mine")
        review_loss(world)


def flood(world: World) -> None:
    if is_over(world) or not world.ids(Digging):
        return
    board, truth, opening = shape(world), layout_of(world).truth(), cells_with(world, Digging)
    seen = set(opening)
    for cell in opening:
        world.drop(FIRST + cell, Hidden)
        for other in board.around(cell) if truth[cell] == "0" else ():
            if other not in seen:
                seen.add(other)
                if world.has(FIRST + other, Hidden) and not world.has(FIRST + other, Flag):
                    opening.append(other)
    for cell in set(cells_with(world, Question)).intersection(opening):
        world.drop(FIRST + cell, Question)
    add_score(world, len(opening))


def finish_order(world: World) -> None:
    for cell in world.ids(Digging):
        world.drop(cell, Digging)
    world.drop(ROOT, Order)


def win_by_opening(world: World) -> None:
    safe = shape(world).size - world.one(MinesOptions).mines
    if _may_win(world) and world.one(Score).points == safe:
        endings.end(world, "won", "opened")


def win_by_flagging(world: World) -> None:
    if _may_win(world) and world.ids(Flag) == world.ids(Mine):
        endings.end(world, "won", "flagged")


def _may_win(world: World) -> bool:
    return not is_over(world) and not world.has(ROOT, Unlaid)


_MOVE = (toggle_mark, aim_open, aim_chord, lay_waiting_mines, detonate, flood, finish_order)
TURN = (*_MOVE, win_by_opening, win_by_flagging)
_OPEN = Changes(systems=(*_MOVE, win_by_opening))
_FLAGLESS = Changes(systems=(refuse_marks, *_MOVE, win_by_opening))


def mode(options: MinesOptions) -> Changes | None:
    return _FLAGLESS if options.flags == "off" else _OPEN if options.win == "open" else None


RULES = Rules(
    revision=1,
    options=MinesOptions,
    settle=settle,
    setup=setup,
    load=load,
    read=read,
    systems=TURN,
    scene=scene,
    hint=hint,
    rate=rate,
    ending=endings.words,
    standing=standing,
    progress=progress,
    mode=mode,
    wasted_by=("already_open", "flagged", "not_open", "flag_count"),
    figures=figures,
    afterword=afterword,
)
