"""Rating every move of a run, in this process if that is quick and otherwise on every core."""

import contextlib
import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, wait
from itertools import islice

from msgspec import Struct, structs

from components.faults import BadInput
from components.play import Ending, Score
from components.review import Rating
from components.words import tr
from game.challenges.verifying import replay
from game.codes.challenge_codes import Claim
from game.history.clocked import history_of
from game.history.positions import Base, Entry
from game.playthrough import Playthrough
from game.processes.workers import WorkerPool
from game.start import Start
from systems.play import is_over
from systems.real_time import TOO_LATE, WAITING, RealTime
from systems.world import World

_STRETCH = 16  # moves in one job
_STRETCHES_AHEAD = 4  # for each worker
_SECONDS_ALONE = 1.0  # less work than this is over before workers could help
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
    """A batch of verified moves to rate, with the position and time before them."""

    start: Start
    base: Base
    stamp: int
    entries: list[Entry]
    next_stamp: int  # of the move after them, or with none, their own last


class _Pace:
    """Times the rating in this process, to decide whether to start workers."""

    def __init__(self, moves: int) -> None:
        self._left, self._done, self._spent = moves, 0, 0.0
        self.is_slow = False

    @property
    def wants_help(self) -> bool:
        is_long = self._done >= _STRETCH and self._spent * self._left / self._done > _SECONDS_ALONE
        return self._left > 0 and (is_long or self.is_slow)

    def timed(self, moves: Iterator[RatedMove]) -> Iterator[RatedMove]:
        began = time.thread_time()
        for move in moves:
            took = time.thread_time() - began if self._done else 0  # the first loads the solver
            self._left, self._done, self._spent = self._left - 1, self._done + 1, self._spent + took
            self.is_slow |= took > _SLOW_MOVE
            yield move
            began = time.thread_time()


def require_review(start: Start) -> None:
    if not start.rules.rate:
        raise BadInput(tr("{game} has no review.", game=start.game.title))


def rate_moves(
    claim: Claim, run: Playthrough | None = None, alone: bool = False
) -> Generator[RatedMove | None, None, None]:
    """Yield each move's rating in order, and None while waiting for the next.

    A false claim raises `Disagreement`. `run` is a fresh one, on which the claim is played. Close
    the generator to stop its workers. With `alone` it starts none.
    """
    require_review(claim.start)
    pace = _Pace(len(claim.log))
    with contextlib.ExitStack() as stack:
        pool: WorkerPool | None = None
        starting: list[Future[None]] = []
        running: deque[Future[list[RatedMove]]] = deque()
        for stretch in _stretches(claim, run or Playthrough(claim.start)):
            if not (pool or alone) and pace.wants_help:
                pool = stack.enter_context(WorkerPool())
                starting = [pool.submit(require_review, claim.start) for _ in range(pool.workers)]
            if not stretch:
                yield None
            elif pool and (pace.is_slow or any(w.done() and not w.exception() for w in starting)):
                running.append(pool.submit(_rate_all, stretch))
                yield from _collect(running, keep=_STRETCHES_AHEAD * pool.workers)
            else:
                yield from pace.timed(_rate(stretch))
        yield from _collect(running, keep=0)


def rate_latest(run: Playthrough) -> Rating:
    """Rate the move that was just played."""
    assert run.rules.rate
    made = run.history.made
    return run.rules.rate(run.rules, run.copy_before(made).world, run.history.log[made - 1].move)


def _stretches(claim: Claim, run: Playthrough) -> Iterator[_Stretch | None]:
    """Verify the claim and cut it into batches, yielding None after each move."""
    checking = replay(claim, run)
    for first in range(0, len(claim.log), _STRETCH):
        base, stamp = Base(first, run.world.snapshot()), run.stamp
        for _ in islice(checking, _STRETCH):
            yield None
        end = first + _STRETCH
        entries, after = claim.log[first:end], claim.log[end : end + 1]
        yield _Stretch(claim.start, base, stamp, entries, (after or entries)[-1].ms)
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
    history = history_of(stretch.start, stretch.base)
    if rules.real_time:  # of the earlier moves, only their number and their time matter
        history.log = [Entry(stamp, "")] * stretch.base.moves
    world = history.world
    assert rules.rate
    next_stamps = [entry.ms for entry in stretch.entries[1:]] + [stretch.next_stamp]
    for entry, next_stamp in zip(stretch.entries, next_stamps, strict=True):
        score = world.one(Score).points
        history.approach_next_move(entry)
        is_late = is_over(world)  # only a log that was made by hand moves after the end
        rating = WAITING if is_late else rules.rate(rules, world, entry.move)
        if not is_late:
            history.append(entry)
        points, is_fatal = world.one(Score).points - score, world.one(Ending).status == "lost"
        if is_fatal and rating is WAITING:  # which is not bad luck
            rating = TOO_LATE
        elif rules.real_time and rating.verdict != "blunder":
            rating = _with_lapse(rating, world, rules.real_time, next_stamp)
        yield RatedMove(
            history.cursor, entry.move, rating, entry.ms - stamp, score, points, is_fatal
        )
        stamp = entry.ms


def _with_lapse(rating: Rating, world: World, real_time: RealTime, ms: int) -> Rating:
    """The rating, or a worse one if the player then failed to act before `ms`."""
    if not real_time.lapse:
        return rating
    before = world.snapshot()
    lapse = real_time.lapse(world, real_time, ms)
    world.restore(before)
    return structs.replace(lapse, played_at=rating.played_at) if lapse else rating
