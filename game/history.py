"""The move log, and the snapshots that make any point of it quick to reach."""

from collections.abc import Iterator
from typing import NamedTuple

from components.faults import BadInput, Refused
from game.snapshots import world_hash
from game.start import Start
from systems.play import is_over
from systems.world import Snapshot, World

CHECKPOINT_EVERY = 16


class Entry(NamedTuple):
    ms: int  # of active play
    move: str


class Base(NamedTuple):
    """The earliest position that can be reached, when the log before it no longer replays."""

    moves: int
    snapshot: Snapshot


class History:
    """`log[:cursor]` has been played on `world`, and the rest can be redone."""

    def __init__(self, start: Start, saved: Base | None = None) -> None:
        self.start = start
        self.rules = start.game.rules
        self.log: list[Entry] = []
        self.base: Base | None = None
        self.cursor = saved.moves if saved else 0
        self.world = World(self.rules.systems) if saved else start.build()
        if saved:
            self.world.restore(saved.snapshot)
        self._checkpoints = {self.cursor: self.world.snapshot()}
        self._rebuilding = self._rebuild(saved) if saved else None

    def append(self, entry: Entry) -> None:
        """Play a move. One that is refused, or fails, leaves everything as it was."""
        self._apply(self.world, entry)
        if self.cursor < len(self.log):
            del self.log[self.cursor :]
            self._checkpoints = {n: s for n, s in self._checkpoints.items() if n <= self.cursor}
        self.log.append(entry)
        self._advance()

    def seek(self, moves: int) -> None:
        """Go to the position after this many moves, or as near as can be reached."""
        if moves < self.cursor:
            self.rebuild()
        moves = max(min(self._checkpoints), min(moves, len(self.log)))
        nearest = max(n for n in self._checkpoints if n <= moves)
        if not min(nearest, moves - 1) <= self.cursor <= moves:  # one step on is always played
            self.world.restore(self._checkpoints[nearest])
            self.cursor = nearest
        while self.cursor < moves:
            try:
                self._apply(self.world, self.log[self.cursor])
            except Refused:  # moves to redo that were saved under other rules
                del self.log[self.cursor :]
                return
            self._advance()

    def rebuild(self, moves: int | None = None) -> bool:
        """Replay some, or all, of a loaded log into checkpoints. True while more remains."""
        for done, _ in enumerate(self._rebuilding or (), start=1):
            if done == moves:
                return True
        self._rebuilding = None
        return False

    def _rebuild(self, saved: Base) -> Iterator[None]:
        checkpoints: dict[int, Snapshot] = {}
        try:
            first = self.base.moves if self.base else 0
            world = World(self.rules.systems) if self.base else self.start.build()
            if self.base:
                world.restore(self.base.snapshot)
            for n in range(first, saved.moves):
                if n == first or n % CHECKPOINT_EVERY == 0:
                    checkpoints[n] = world.snapshot()
                self._apply(world, self.log[n])
                yield
            agrees = world_hash(world.snapshot()) == world_hash(saved.snapshot)
        except (Refused, BadInput):
            agrees = False
        if agrees:
            self._checkpoints |= checkpoints
        else:
            self.base = saved

    def _apply(self, world: World, entry: Entry) -> None:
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

    def _advance(self) -> None:
        self.cursor += 1
        if self.cursor % CHECKPOINT_EVERY == 0:
            self._checkpoints[self.cursor] = self.world.snapshot()
