"""The window's clock for a game in real time: when it waits, counts in, and runs."""

import math

from game.ui.widgets.frames import Frames

COUNT_IN_MS, COUNTS = 1500, 3
_LONGEST_FRAME_MS = 100  # a longer one slows the game, so that nothing happens unseen


class GameClock:
    """It moves only between frames, so a key is stamped with the time that the player saw."""

    def __init__(self, frames: Frames, tick_ms: int, ms: int) -> None:
        self._frames, self._tick_ms = frames, tick_ms
        self.ms = float(ms)
        self.is_waiting = ms == 0  # for a first move
        self._count_in_ms = 0.0
        self._read_at = frames.clock()

    @property
    def stamp(self) -> int:
        """Of the latest whole tick."""
        return int(self.ms) // self._tick_ms * self._tick_ms

    @property
    def share_of_tick(self) -> float:
        return self.ms % self._tick_ms / self._tick_ms

    @property
    def count(self) -> int:
        """3, 2 or 1 while it counts in, and otherwise 0."""
        return math.ceil(COUNTS * self._count_in_ms / COUNT_IN_MS)

    def start(self) -> None:
        """Run at once."""
        if self.is_waiting or self._count_in_ms:
            self.is_waiting, self._count_in_ms, self._read_at = False, 0, self._frames.clock()

    def count_in(self) -> None:
        if not self.is_waiting:
            self._count_in_ms, self._read_at = COUNT_IN_MS, self._frames.clock()

    def advance(self) -> None:
        """Call it for each frame in play."""
        now = self._frames.clock()
        passed, self._read_at = min(_LONGEST_FRAME_MS, 1000 * (now - self._read_at)), now
        if self._count_in_ms:
            self._count_in_ms = max(0, self._count_in_ms - passed)
        elif not self.is_waiting:
            self.ms += passed
        if not self.is_waiting:
            self._frames.wake()
