"""Playing from memory: the hint, and the computer in the second seat."""

from msgspec import structs

from components.grid import Position
from components.memory import (
    DOG,
    Card,
    Clock,
    Flip,
    Knowledge,
    Matched,
    MemoryOptions,
    Recall,
    Seen,
    Showing,
)
from components.play import Turn
from components.scene import Hint
from components.words import joined, listed, tr
from systems.memory.solver import plan
from systems.memory.table import first_of_attempt, scores, seat_to_play, spelled
from systems.movement import by_cell
from systems.play import is_over
from systems.world import ROOT, World

SPANS = {"tipsy": 4, "merry": 10, "sober": None}  # how many of the latest flips each remembers
COMPUTER_FLIP_MS = 900


def knowledge(world: World, span: int | None = None) -> Knowledge:
    """What the player to move remembers of the cards shown, within `span` flips if given."""
    first = first_of_attempt(world)
    flips_before = world.one(Turn).number - (first is not None)  # nothing fades in mid-attempt
    forgotten = 0 if span is None else flips_before - span
    recalled = {
        cell: world.get(card, Card).face
        for card, cell, seen in world.each(Position, Seen)
        if seen.flip > forgotten and not world.has(card, Matched)
    }
    unknown = tuple(
        cell
        for card, cell in world.each(Position)
        if cell not in recalled and not world.has(card, Matched)
    )
    turned = None if first is None else world.get(first, Position)
    points, keeps_turn = scores(world), world.one(MemoryOptions).turns == "keep"
    score = points[seat_to_play(world)]
    return Knowledge(recalled, unknown, turned, score, len(points) > 1, keeps_turn)


def hint(world: World) -> Hint:
    known = knowledge(world)
    aim, cells = plan(known)
    if aim == "pair":
        face = known.recalled[cells[0]]
        recall = Recall(cells, _pair_advice(known, face), face)
    elif aim == "dodge":
        recall = Recall(cells[:1], tr("Matching the dog would wipe your score. Miss on purpose."))
    else:
        advice = (
            tr("You have not seen its partner yet. Try a new card.")
            if known.turned
            else tr("You have not seen a pair worth taking yet. Try a new card.")
        )
        recall = Recall(cells[:1], advice)
    where = listed(map(spelled, recall.cells))
    return Hint(
        f"flip {spelled(cells[0])}",
        joined([recall.advice, tr("Look at {where}.", where=where)]),
        detail=recall,
    )


def _pair_advice(known: Knowledge, face: str) -> str:
    if face != DOG:
        return tr("You have seen this pair.")
    if len(known.recalled) + len(known.unknown) == 2:
        return tr("Only Hair of the Dog is left.")
    return tr("You have seen Hair of the Dog. Take it now, and keep all that you score after it.")


def computer_wait_ms(options: MemoryOptions, showing: int) -> int:
    """How long the computer waits before a flip, with this many cards showing."""
    return options.delay if showing == 2 else COMPUTER_FLIP_MS


def is_computers_turn(world: World) -> bool:
    has_computer = world.one(MemoryOptions).opponent != "none"
    return has_computer and seat_to_play(world) == 1 and not is_over(world)


def choose_for_computer(world: World) -> None:
    options = world.one(MemoryOptions)
    world.beat("computer_waits")
    clock, wait = world.one(Clock), computer_wait_ms(options, len(world.ids(Showing)))
    world.put(ROOT, structs.replace(clock, ms=clock.ms + wait))
    aim, cells = plan(knowledge(world, SPANS[options.opponent]))
    rng = world.stream("opponent", world.one(Turn).number)
    cell = cells[0] if aim == "pair" else rng.choice(cells)
    world.put(by_cell(world, Card)[cell], Flip())
