"""Rating every move of a run, in this process if that is quick and otherwise on every core."""

import contextlib
import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, wait
from itertools import islice

from msgspec import Struct

from components.faults import BadInput
from components.play import Ending, Score
from components.review import Rating
from game.challenges import Claim
from game.history.history import History
from game.history.positions import Base, Entry
from game.playthrough import Playthrough
from game.start import Start
from game.verifying import replay
from game.workers import WorkerPool

_STRETCH = 16  # moves in one job
_STRETCHES_AHEAD = 4  # for each worker
# The clock decides only where a move is rated. Starting the workers takes about this long.
_SECONDS_ALONE = 0.6
_SLOW_MOVE = 0.25  # seconds, which a window cannot spare
_PATIENCE = 0.005  # seconds of waiting for a worker, before the caller gets a turn


class RatedMove(Struct, frozen=True):
    number: int  # from 1
    move: str
    rating: Rating
    ms: int  # since the move before
    score: int  # before it
    points: int  # that it scored
    is_fatal: bool  # it ended the run in a loss


class _Stretch(Struct, frozen=True):
    """Some moves that are known to be legal, and the position and the stamp before them."""

    start: Start
    base: Base
    stamp: int
    entries: list[Entry]


def require_review(start: Start) -> None:
    if not start.rules.rate:
        raise BadInput(f"{start.game.title} has no review.")


def rate_moves(
    claim: Claim, run: Playthrough | None = None, alone: bool = False
) -> Generator[RatedMove | None, None, None]:
    """In order, with None whenever the next is not ready. A false claim raises `Disagreement`.

    `run` is a fresh one, on which the claim is played. Close the generator to stop its workers.
    With `alone` it starts none.
    """
    require_review(claim.start)
    spent, done, is_slow = 0.0, 0, False
    with contextlib.ExitStack() as stack:
        pool: WorkerPool | None = None
        running: deque[Future[list[RatedMove]]] = deque()
        for stretch in _stretches(claim, run or Playthrough(claim.start)):
            if not stretch:
                yield None
                continue
            is_long = done and spent * (len(claim.log) - done) / done > _SECONDS_ALONE
            if not (pool or alone) and (is_slow or (is_long and done >= 2 * _STRETCH)):
                pool = stack.enter_context(WorkerPool())
            if pool:
                running.append(pool.submit(_rate_all, stretch))
                yield from _collect(running, keep=_STRETCHES_AHEAD * pool.workers)
                continue
            began = time.perf_counter()
            for rated in _rate(stretch):
                took = time.perf_counter() - began
                spent, done = spent + took * (done > 0), done + 1  # the first loads the solver
                is_slow |= done > 1 and took > _SLOW_MOVE
                yield rated
                began = time.perf_counter()
        yield from _collect(running, keep=0)


def rate_latest(run: Playthrough) -> Rating:
    """The move that was just played."""
    assert run.rules.rate
    before = run.copy_at(run.moves - 1)
    return run.rules.rate(run.rules, before.world, run.history.log[before.moves].move)


def _stretches(claim: Claim, run: Playthrough) -> Iterator[_Stretch | None]:
    """None comes after each move that is checked."""
    checking = replay(claim, run)
    for first in range(0, len(claim.log), _STRETCH):
        base, stamp = Base(first, run.world.snapshot()), run.stamp
        for _ in islice(checking, _STRETCH):
            yield None
        yield _Stretch(claim.start, base, stamp, claim.log[first : first + _STRETCH])
    deque(checking, maxlen=0)


def _collect(running: deque[Future[list[RatedMove]]], keep: int) -> Iterator[RatedMove | None]:
    while running and (len(running) > keep or running[0].done()):
        if wait([running[0]], _PATIENCE).done:
            yield from running.popleft().result()
        else:
            yield None


def _rate_all(stretch: _Stretch) -> list[RatedMove]:
    return list(_rate(stretch))


def _rate(stretch: _Stretch) -> Iterator[RatedMove]:
    rules, stamp = stretch.start.rules, stretch.stamp  # the rules define the world's components
    history = History(stretch.start, stretch.base)
    world = history.world
    assert rules.rate
    for entry in stretch.entries:
        rating, score = rules.rate(rules, world, entry.move), world.one(Score).points
        history.append(entry)
        points, is_fatal = world.one(Score).points - score, world.one(Ending).status == "lost"
        yield RatedMove(
            history.cursor, entry.move, rating, entry.ms - stamp, score, points, is_fatal
        )
        stamp = entry.ms
