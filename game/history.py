"""The move log, and the snapshots that make any point of it quick to reach."""

import time
from collections.abc import Generator, Iterator
from typing import NamedTuple

from components.faults import BadInput, Refused
from game.snapshots import world_hash
from game.start import Start
from systems.play import is_over
from systems.world import Snapshot, World

CHECKPOINT_EVERY = 16
# Slow moves get checkpoints of their own. The clock decides only how fast a seek is.
_MOST_SECONDS_TO_REPLAY = 0.004
_MOST_ENTITIES_IN_EXTRAS = 100_000  # which bounds their memory


class Entry(NamedTuple):
    ms: int  # of active play
    move: str


class Base(NamedTuple):
    """The earliest position that can be reached, when the log before it no longer replays."""

    moves: int
    snapshot: Snapshot


class History:
    """`log[:cursor]` has been played on `world`, and the rest can be redone."""

    def __init__(self, start: Start, saved: Base | None = None, recent: Base | None = None) -> None:
        """`recent` is a position shortly before `saved`, which spares a first undo the rebuild."""
        self.start = start
        self.rules = start.game.rules
        self.log: list[Entry] = []
        self.base: Base | None = None
        self.cursor = saved.moves if saved else 0
        self.world = World(self.rules.systems) if saved else start.build()
        if saved:
            self.world.restore(saved.snapshot)
        self._checkpoints = {self.cursor: self.world.snapshot()}
        self._rebuilding = self._rebuild(saved, recent) if saved else None
        self._work = 0.0  # the seconds that the moves since the last checkpoint took

    @property
    def recent(self) -> Base | None:
        """The checkpoint before the present position."""
        earlier = [n for n in self._checkpoints if n < self.cursor]
        return Base(max(earlier), self._checkpoints[max(earlier)]) if earlier else None

    def take_past_of(self, other: "History") -> None:
        """Share the log and the checkpoints of a history that is at this same position."""
        self.log, self.base = list(other.log), other.base
        self._checkpoints |= other._checkpoints
        if not other._rebuilding:
            self._rebuilding = None

    def append(self, entry: Entry) -> None:
        """Play a move. One that is refused, or fails, leaves everything as it was."""
        kept = self.cursor
        self._step(entry)
        if kept < len(self.log):
            del self.log[kept:]
            self._checkpoints = {n: s for n, s in self._checkpoints.items() if n <= kept}
            self._checkpoints[self.cursor] = self.world.snapshot()
        self.log.append(entry)

    def seek(self, moves: int) -> None:
        """Go to the position after this many moves, or as near as can be reached."""
        while moves < min(self._checkpoints) and self.rebuild(1):
            pass
        moves = max(min(self._checkpoints), min(moves, len(self.log)))
        nearest = max(n for n in self._checkpoints if n <= moves)
        if not min(nearest, moves - 1) <= self.cursor <= moves:  # one step on is always played
            self.world.restore(self._checkpoints[nearest])
            self.cursor, self._work = nearest, 0
        while self.cursor < moves:
            try:
                self._step(self.log[self.cursor])
            except Refused:  # moves to redo that were saved under other rules
                del self.log[self.cursor :]
                return

    def rebuild(self, moves: int | None = None) -> bool:
        """Replay some, or all, of a loaded log into checkpoints. True while more remains."""
        for done, _ in enumerate(self._rebuilding or (), start=1):
            if done == moves:
                return True
        self._rebuilding = None
        return False

    def _rebuild(self, saved: Base, recent: Base | None) -> Iterator[None]:
        if recent and (yield from self._replay(recent, saved)):
            saved = recent
            yield
        if not (yield from self._replay(self.base, saved)):
            self.base = saved

    def _replay(self, first: Base | None, last: Base) -> Generator[None, None, bool]:
        """Keep checkpoints from `first`, or the start, if the log leads from there to `last`."""
        try:
            other = History(self.start, first)
            for entry in self.log[other.cursor : last.moves]:
                other._step(entry)
                yield
        except (Refused, BadInput):
            return False
        agrees = world_hash(other.world.snapshot()) == world_hash(last.snapshot)
        if agrees:
            self._checkpoints = other._checkpoints | self._checkpoints
        return agrees

    def _step(self, entry: Entry) -> None:
        world, began = self.world, time.perf_counter()
        if is_over(world):
            raise Refused("The game is over.", "game_over")
        before = world.snapshot()
        world.now, world.events = entry.ms, []
        try:
            self.rules.read(world, entry.move)
            world.run_turn()
        except BaseException:
            world.restore(before)
            raise
        self.cursor += 1
        self._work += time.perf_counter() - began
        extra = len(self._checkpoints) - self.cursor // CHECKPOINT_EVERY
        has_room = extra * max(100, len(before.entities)) < _MOST_ENTITIES_IN_EXTRAS
        is_slow = has_room and self._work > _MOST_SECONDS_TO_REPLAY
        if is_slow or self.cursor % CHECKPOINT_EVERY == 0:
            self._checkpoints[self.cursor], self._work = world.snapshot(), 0
