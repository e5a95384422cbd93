"""The score table, and its timer."""

from components.grid import Position
from components.memory import (
    DOG,
    Attempted,
    Attempts,
    Card,
    Clock,
    Flip,
    Matched,
    MemoryOptions,
    Outcome,
    Showing,
)
from components.words import joined, tr
from systems.memory.table import (
    YOU,
    card_count,
    first_of_attempt,
    scores,
    seat_names,
    seat_to_play,
    set_score,
    spelled,
    with_change,
)
from systems.world import ROOT, World

FIRST_TRY, STREAK, BEST_TIMED = 250, 100, 50  # each times the number of cards
TIMED_POINTS_MS = 1_000_000
MISS = 4


def best_prize(world: World) -> tuple[Outcome, int]:
    """The kind and points of a match on this attempt, before the timer or the dog."""
    attempts, options, cards = world.one(Attempts), world.one(MemoryOptions), card_count(world)
    if not attempts.made:
        return "first_try", FIRST_TRY * cards
    if attempts.streak and (options.players == 1 or options.turns == "keep"):
        return "streak", STREAK * cards
    return "match", BEST_TIMED * cards


def prize_in_sight(world: World) -> tuple[Outcome, int]:
    """What a match would bring as far as the player can tell, which may be the dog's loss."""
    first = first_of_attempt(world)
    left = [card for card in world.ids(Card) if not world.has(card, Matched)]
    certain = left[0] if len(left) == 2 else first
    if certain is not None and world.get(certain, Card).face == DOG:
        return "dog", -scores(world)[seat_to_play(world)]
    return best_prize(world)


def penalty(world: World) -> int:
    """The points that a mismatch on this attempt would cost."""
    attempts = world.one(Attempts)
    return MISS * (attempts.misses + 1) if attempts.made else 0


def end_attempt(world: World) -> None:
    """Score the attempt and pass the turn, if this flip is its second."""
    if len(world.ids(Showing)) < 2:
        return
    (second,) = world.ids(Flip)
    (first,) = (card for card in world.ids(Showing) if card != second)
    seat = seat_to_play(world)
    settle = _match if world.get(first, Card) == world.get(second, Card) else _mismatch
    attempt = settle(world, first, second)
    set_score(world, seat, scores(world)[seat] + attempt.points)
    world.emit(attempt)
    _announce(world, seat, attempt)


def _match(world: World, first: int, second: int) -> Attempted:
    before, now, seat = world.one(Attempts), world.one(Clock).ms, seat_to_play(world)
    outcome, points = best_prize(world)
    if world.get(first, Card).face == DOG:
        outcome, points, reason = "dog", -scores(world)[seat], tr("Hair of the Dog: score to 0")
    elif outcome == "match":
        timer = max(1, now - before.timer_from)
        points, reason = (
            min(points, TIMED_POINTS_MS // timer),
            tr("Match in {seconds:,.1f} s", seconds=timer / 1000),
        )
    else:
        reason = (
            tr("First try")
            if outcome == "first_try"
            else tr("{count} in a row", count=before.streak + 1)
        )
    for card in (first, second):
        world.drop(card, Showing)
        world.put(card, Matched(seat, before.made))
    world.put(ROOT, Attempts(before.made + 1, streak=before.streak + 1, timer_from=now))
    return Attempted(first, second, outcome, points, reason)


def _mismatch(world: World, first: int, second: int) -> Attempted:
    before, cost = world.one(Attempts), penalty(world)
    starts_timer = before.streak or not before.made
    timer_from = world.one(Clock).ms if starts_timer else before.timer_from
    misses = before.misses + bool(cost)
    world.put(ROOT, Attempts(before.made + 1, misses, timer_from=timer_from))
    if not cost:
        return Attempted(first, second, "free_miss", 0, tr("The first miss is free"))
    return Attempted(first, second, "miss", -cost, tr("Miss {number}", number=misses))


def _announce(world: World, seat: int, attempt: Attempted) -> None:
    """Say how an attempt ended, naming both of its cards."""
    name = seat_names(world.one(MemoryOptions))[seat]
    first, second = (
        tr(
            "{face} at {cell}",
            face=world.get(card, Card).face,
            cell=spelled(world.get(card, Position)),
        )
        for card in (attempt.first, attempt.second)
    )
    turned = (
        tr("You turned {first} and {second}.", first=first, second=second)
        if name is YOU
        else tr("{name} turned {first} and {second}.", name=name, first=first, second=second)
    )
    id = "match" if world.has(attempt.first, Matched) else "mismatch"
    world.say(id, joined([turned, with_change(attempt.reason, attempt.points)]))
