"""The history of a game in real time, whose world may stand between two entries of its log.

It then has an *open wait*: a `wait` entry at the cursor that says how far time has run. So the
played log always leads to the world, and saves and challenges need know nothing of ticks. The open
wait grows as time passes, and is taken out again by the next move or seek.
"""

import time
from bisect import bisect_right
from collections.abc import Iterable

from game.history.history import History
from game.history.positions import Base, Entry
from game.start import Start
from systems.play import is_over
from systems.real_time import WAIT, Decide, clock_ms, run_ticks
from systems.world import Snapshot


class ClockedHistory(History):
    def __init__(self, start: Start, saved: Base | None = None, recent: Base | None = None) -> None:
        super().__init__(start, saved, recent)
        assert self.rules.real_time
        self.real_time = self.rules.real_time
        self._before_wait: Snapshot | None = None  # the world where the open wait began
        self._ended_in_a_tick = False

    @property
    def made(self) -> int:
        return self.cursor - (self._before_wait is not None)

    @property
    def ms(self) -> int:
        """How many ms of game time have passed."""
        return self.log[self.cursor - 1].ms if self.cursor else 0

    def take_past_of(self, other: History) -> None:
        super().take_past_of(other)
        if other.made < other.cursor:  # here it is a plain entry, so later ones are numbered anew
            self._checkpoints.forget_after(other.made)
            self._keep_checkpoint()

    def wait_until(self, ms: int, until: Decide | None = None) -> str | None:
        """Run the ticks up to `ms`, but not past the next entry. Returns what `until` decided."""
        world, began = self.world, time.perf_counter()
        world.events = []
        ms = min(ms, self.log[self.cursor].ms) if self.cursor < len(self.log) else ms
        if ms <= self.ms or is_over(world):
            return None
        before = world.snapshot()
        try:
            decision = run_ticks(world, self.real_time, ms, until)
        except BaseException:
            world.restore(before)
            raise
        if self._before_wait is None:
            self._open_wait(before, ms)
        self.log[self.cursor - 1] = Entry(
            clock_ms(world) if decision or is_over(world) else ms, WAIT
        )
        self._work += time.perf_counter() - began
        return decision

    def approach_next_move(self, entry: Entry | None = None) -> None:
        """Run time up to the next move. A wait is not run, since the game may end in it."""
        entry = entry or next(iter(self.log[self.cursor : self.cursor + 1]), None)
        if entry and entry.move != WAIT:
            self.wait_until(entry.ms)

    def forget_future(self) -> None:
        """Drop what could be redone."""
        if self.cursor < len(self.log):
            del self.log[self.cursor :]
            self._checkpoints.forget_after(self.made)

    def append(self, entry: Entry) -> None:
        """Play a move at its stamp. If the game ends before then, a wait is logged instead."""
        before_wait, ms = self._before_wait, self.ms
        self._take_out_wait()
        try:
            super().append(entry)
        except BaseException:
            if before_wait:
                self._open_wait(before_wait, ms)
            raise
        if is_over(self.world) and self._ended_in_a_tick:
            self.log[-1] = Entry(clock_ms(self.world), WAIT)

    def seek(self, moves: int) -> None:
        """Go to the position after this many entries, not counting an open wait."""
        before_wait = self._before_wait
        self._take_out_wait()
        if before_wait and min(moves, len(self.log)) <= self.cursor:
            self.world.restore(before_wait)
        super().seek(moves)

    def seek_time(self, ms: int) -> None:
        """Go to this time of the log, or to its end."""
        if self.cursor == len(self.log):
            self._before_wait = None  # it becomes a plain entry, to mark the end of the log
        due = self.due_by(ms)
        if due != self.made or ms < self.ms:
            self.seek(due)
        if self.cursor < len(self.log):
            self.wait_until(ms)

    def due_by(self, ms: int) -> int:
        """How many log entries have a time up to `ms`, not counting an open wait."""
        due = bisect_right(self.log, ms, key=lambda entry: entry.ms)
        return due - (self.made < self.cursor <= due)

    def rewind(self, ms: int) -> None:
        """Go back by this much time. What lay ahead can be redone."""
        earlier = self.ms - ms
        self.seek_time(earlier if earlier > 0 else -1)  # -1 is before even a move at 0

    def _open_wait(self, before: Snapshot, ms: int) -> None:
        self.log.insert(self.cursor, Entry(ms, WAIT))
        self.cursor, self._before_wait = self.cursor + 1, before

    def _take_out_wait(self) -> None:
        """Remove the open wait from the log, and leave the world as it is."""
        if self._before_wait:
            self.cursor, self._before_wait = self.cursor - 1, None
            del self.log[self.cursor]

    def _play(self, entry: Entry) -> None:
        world = self.world
        run_ticks(world, self.real_time, entry.ms)
        self._ended_in_a_tick = is_over(world)
        if entry.move != WAIT and self._ended_in_a_tick:
            ended = world.snapshot()
            self.rules.read(world, entry.move)  # text that is no move is still refused
            world.restore(ended)
        elif entry.move != WAIT:
            super()._play(entry)

    def _note_undo_step(self, before: Snapshot, touched: Iterable[int]) -> None:
        """Keep no undo step, because in real time undo replays from a checkpoint."""


def history_of(start: Start, saved: Base | None = None, recent: Base | None = None) -> History:
    return (ClockedHistory if start.rules.real_time else History)(start, saved, recent)
