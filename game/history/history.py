"""The move log, and moving about in it: undo, redo and scrubbing are all `seek`."""

import sys
import time
from collections.abc import Generator, Iterable, Iterator
from typing import Any

from components.faults import BadInput, Refused
from components.words import tr
from game.history.checkpoints import CHECKPOINT_EVERY, Checkpoints
from game.history.positions import Base, Entry
from game.history.undo_steps import UndoSteps
from game.snapshots import world_hash
from game.start import Start
from systems.play import is_over
from systems.world import Snapshot

# Slow moves get checkpoints of their own. The clock decides only how fast a seek is.
_MOST_SECONDS_TO_REPLAY = 0.004
_MOST_STEPS_BACK = 64  # a longer way back starts from a checkpoint, if there is one


class History:
    """A world and its move log. `log[:cursor]` has been played, and the rest can be redone."""

    def __init__(self, start: Start, saved: Base | None = None, recent: Base | None = None) -> None:
        """Begin at the start, or at `saved`.

        `recent`, a little earlier, makes a first undo quick.
        """
        self.start = start
        self.rules = start.rules
        self.log: list[Entry] = []
        self.base: Base | None = None  # the earliest position, if the log before it does not replay
        self.cursor = saved.moves if saved else 0
        self.world = self.rules.empty_world() if saved else start.build()
        if saved:
            self.world.restore(saved.snapshot)
        self.undo_steps = UndoSteps()
        self._checkpoints = Checkpoints()
        self._checkpoints.keep(self.cursor, self.world.snapshot())
        self._unchecked = (saved, recent) if saved else None  # what a loaded log should lead to
        self._rebuilding: Iterator[None] | None = None
        self._work, self._changes = 0.0, 0  # seconds and entities, since the last checkpoint
        self.latest_changes = 0  # how many entities the latest move changed

    def __getstate__(self) -> dict[str, Any]:
        """The state to pickle, without the rebuild in progress, which cannot be copied."""
        return vars(self) | {"_rebuilding": None}

    @property
    def made(self) -> int:
        """How many moves have been played. Unlike the cursor, it never counts an open wait."""
        return self.cursor

    @property
    def recent(self) -> Base | None:
        """The checkpoint before the present position."""
        earlier = [n for n in self._checkpoints if n < self.cursor]
        return Base(max(earlier), self._checkpoints[max(earlier)]) if earlier else None

    @property
    def is_rebuilding(self) -> bool:
        return self._unchecked is not None

    def take_past_of(self, other: "History") -> None:
        """Share the log and the checkpoints of a history that is at this same position."""
        self.log, self.base, self._unchecked = list(other.log), other.base, other._unchecked
        self._checkpoints.take_from(other._checkpoints, self.cursor)

    def append(self, entry: Entry) -> None:
        """Play a move. One that is refused, or fails, leaves everything as it was."""
        kept = self.cursor
        self._step(entry)
        if kept < len(self.log):
            del self.log[kept:]
            self._checkpoints.forget_after(kept)
            self._keep_checkpoint()
            if self._unchecked and kept < self._unchecked[0].moves:  # it is off the log now
                self._unchecked = Base(self.cursor, self.world.snapshot()), None
                self._rebuilding = None
        self.log.append(Entry(entry.ms, sys.intern(entry.move)))  # a long log repeats itself

    def seek(self, moves: int) -> None:
        """Go to the position after this many moves, or as near as can be reached."""
        if moves < min(self.undo_steps.reach(self.cursor), *self._checkpoints):
            while moves < min(self._checkpoints) and self.rebuild(1):
                pass
        reach, earliest = self.undo_steps.reach(self.cursor), min(self._checkpoints)
        moves = max(min(reach, earliest), min(moves, len(self.log)))
        if reach <= moves < self.cursor and (
            self.cursor - moves <= _MOST_STEPS_BACK or moves < earliest
        ):
            return self._step_back(moves)
        nearest = max((n for n in self._checkpoints if n <= moves), default=self.cursor)
        if not min(nearest, moves - 1) <= self.cursor <= moves:  # one step on is always played
            self.world.restore(self._checkpoints[nearest])
            self.cursor, self._work, self.undo_steps = nearest, 0, UndoSteps()
        while self.cursor < moves:
            try:
                self._step(self.log[self.cursor])
            except Refused:  # moves to redo that were saved under other rules
                del self.log[self.cursor :]
                return

    def approach_next_move(self, entry: Entry | None = None) -> None:
        """In real time, run the clock up to the next move. In turns, do nothing."""

    def rebuild(self, moves: int | None = None) -> bool:
        """Replay some, or all, of a loaded log into checkpoints. True while more remains."""
        if self._unchecked:
            self._rebuilding = self._rebuilding or self._rebuild(*self._unchecked)
            for done, _ in enumerate(self._rebuilding, start=1):
                if done == moves:
                    return True
        self._unchecked = self._rebuilding = None
        return False

    def _rebuild(self, saved: Base, recent: Base | None) -> Iterator[None]:
        if recent and (yield from self._replay(recent, saved)):
            saved = recent
            self._unchecked = saved, None
            yield
        if not (yield from self._replay(self.base, saved)):
            is_ahead = self.cursor < saved.moves  # a save's own undo steps have led back past it
            self.base = Base(self.cursor, self.world.snapshot()) if is_ahead else saved
            self._checkpoints.keep(*self.base)
            self.undo_steps = UndoSteps()

    def _replay(self, first: Base | None, last: Base) -> Generator[None, None, bool]:
        """Keep checkpoints from `first`, or the start, if the log leads from there to `last`."""
        try:
            other = type(self)(self.start, first)
            for entry in self.log[other.cursor : last.moves]:
                other._step(entry)
                yield
        except (Refused, BadInput):
            return False
        agrees = world_hash(other.world.snapshot()) == world_hash(last.snapshot)
        if agrees:
            self._checkpoints.take_from(other._checkpoints, self.cursor)
            if self.undo_steps.reach(self.cursor) == self.cursor == other.cursor:
                self.undo_steps = other.undo_steps
        return agrees

    def _step(self, entry: Entry) -> None:
        world, began = self.world, time.perf_counter()
        if is_over(world):
            raise Refused(tr("The game is over."), "game_over")
        before = world.snapshot()
        world.now, world.events = entry.ms, []
        try:
            self._play(entry)
        except BaseException:
            world.restore(before)
            raise
        self.cursor += 1
        touched = list(world.touched)
        self._note_undo_step(before, touched)
        self._work += time.perf_counter() - began
        self._changes += len(touched)
        self.latest_changes = len(touched)
        if self._work > _MOST_SECONDS_TO_REPLAY or self.cursor % CHECKPOINT_EVERY == 0:
            self._keep_checkpoint()

    def _play(self, entry: Entry) -> None:
        self.rules.read(self.world, entry.move)
        self.world.run_turn()

    def _note_undo_step(self, before: Snapshot, touched: Iterable[int]) -> None:
        self.undo_steps.add(self.cursor, before, self.world.snapshot(), touched)

    def _step_back(self, moves: int) -> None:
        snapshot = self.world.snapshot()
        for _ in range(self.cursor - moves):
            snapshot = self.undo_steps.undo(snapshot)
        self.world.restore(snapshot)
        self.cursor = moves

    def _keep_checkpoint(self) -> None:
        self._checkpoints.keep(self.cursor, self.world.snapshot(), self._changes)
        self._work, self._changes = 0, 0
