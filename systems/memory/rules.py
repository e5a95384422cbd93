"""Memory.

Cards lie face down, in pairs, and an attempt turns two. A match stays. A mismatch shows until the
next flip; the window turns it back sooner, after the delay, which changes nothing in the world.
Two players alternate after every attempt. A computer in the second seat makes its attempt within
the move that ends the first player's, so the log holds only what people did. The game is won when
every pair is matched, whoever leads: `ranking.py` has the player's own result. `scoring.py` has the
score table, and `variants.py` what the options `dog` and `turns` add.
"""

from msgspec import structs

from components.faults import BadInput, Refused
from components.grid import Position
from components.memory import (
    NO_CARD,
    Attempts,
    Card,
    Clock,
    Flip,
    Matched,
    MemoryOptions,
    Seat,
    Seen,
    Showing,
)
from components.play import Hidden, Score, Turn
from components.words import tr
from levels.memory import Layout, deal, parse_board, without_dog
from systems.memory import endings
from systems.memory.ranking import own_result, progress, standing
from systems.memory.rating import rate
from systems.memory.recall import choose_for_computer, hint, is_computers_turn
from systems.memory.scene import scene
from systems.memory.scoring import end_attempt
from systems.memory.table import card_count, first_of_attempt, spelled
from systems.memory.variants import keep_turn, touch_dog
from systems.movement import by_cell, not_a_move, read_cell
from systems.play import count_turn
from systems.rules import Changes, Rules
from systems.world import ROOT, System, World


def settle(options: MemoryOptions, given: frozenset[str]) -> MemoryOptions:
    """Make the options agree: a computer needs a second seat, and one player has no opponent."""
    if options.opponent != "none" and "players" not in given:
        return structs.replace(options, players=2)
    if options.players == 1 and "opponent" not in given:
        return structs.replace(options, opponent="none")
    return options


def setup(world: World, options: MemoryOptions) -> None:
    _lay_table(world, options, deal(world.stream("deal"), options.rows, options.columns))


def load(world: World, options: MemoryOptions, board: bytes) -> None:
    layout = parse_board(board)
    world.put(ROOT, structs.replace(options, rows=len(layout), columns=len(layout[0])))
    _lay_table(world, options, layout)


def read(world: World, move: str) -> None:
    words, options = move.split(), world.one(MemoryOptions)
    if len(words) != 3 or words[0] != "flip":
        raise not_a_move(move, tr("flip x y, as in flip 0 0"))
    cell = read_cell(words[1], words[2], options.columns, options.rows)
    card = by_cell(world, Card).get(cell)
    if card is None:
        raise Refused(tr("There is no card at {cell}.", cell=spelled(cell)), "no_card")
    if world.has(card, Matched):
        raise Refused(tr("That card is already matched."), "already_matched")
    if card == first_of_attempt(world):
        raise Refused(tr("That card was just turned. Choose a second one."), "already_turned")
    world.put(card, Flip())


def keep_time(world: World) -> None:
    """Move the game's clock to this flip, skipping any of the computer's time that is left."""
    clock = world.one(Clock)
    ms = max(clock.ms, world.now + clock.skipped)
    world.put(ROOT, Clock(ms, ms - world.now))


def turn_back(world: World) -> None:
    if first_of_attempt(world) is None:
        for card in world.ids(Showing):
            world.drop(card, Showing)
            world.put(card, Hidden())


def turn_up(world: World) -> None:
    for card in world.ids(Flip):
        count_turn(world)
        world.drop(card, Hidden)
        world.put(card, Showing())
        world.put(card, Seen(world.one(Turn).number))


def finish_flip(world: World) -> None:
    for card in world.ids(Flip):
        world.drop(card, Flip)


def judge(world: World) -> None:
    if len(world.ids(Matched)) == card_count(world):
        endings.end(world)


def _lay_table(world: World, options: MemoryOptions, layout: Layout) -> None:
    if options.opponent != "none" and options.players == 1:
        raise BadInput(tr("A computer opponent takes the second seat, so it needs players=2."))
    if options.dog == "off":
        layout = without_dog(layout)
    world.put(ROOT, Attempts())
    world.put(ROOT, Clock())
    for number in range(options.players):
        world.spawn(Seat(number), Score())
    for y, row in enumerate(layout):  # in reading order, so that an id tells nothing of a face
        for x, face in enumerate(row):
            if face != NO_CARD:
                world.spawn(Position(x, y), Card(face), Hidden())


def computer_plays(world: World) -> None:
    """Have esper run the systems of the computer's flip, for as long as it is its turn."""
    while is_computers_turn(world):
        world.run_tick()


FLIP = (turn_back, turn_up, end_attempt, finish_flip, judge)


def mode(options: MemoryOptions) -> Changes | None:
    added: list[System] = [touch_dog] if options.dog == "touch" else []
    added += [keep_turn] if options.turns == "keep" else []
    flip = (turn_back, turn_up, end_attempt, *added, finish_flip, judge)
    changes = Changes(systems=(keep_time, *flip, computer_plays), step=(choose_for_computer, *flip))
    return changes if added else None


RULES = Rules(
    revision=1,
    options=MemoryOptions,
    settle=settle,
    setup=setup,
    load=load,
    read=read,
    systems=(keep_time, *FLIP, computer_plays),
    step=(choose_for_computer, *FLIP),
    scene=scene,
    hint=hint,
    rate=rate,
    timed=True,
    ending=endings.words,
    standing=standing,
    own_result=own_result,
    progress=progress,
    mode=mode,
)
