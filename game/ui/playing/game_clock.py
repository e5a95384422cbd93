"""The window's clock for a game in real time: when it waits, counts in, and runs."""

import math

from game.ui.widgets.frames import Frames

COUNT_IN_MS, COUNTS = 1500, 3
_LONGEST_FRAME_MS = 100  # a longer one slows the game, so that nothing happens unseen


class GameClock:
    """Game time in a real-time game. It moves only between frames, so keys get the time seen."""

    def __init__(self, frames: Frames, tick_ms: int, ms: int) -> None:
        self._frames, self._tick_ms = frames, tick_ms
        self.ms = float(ms)
        self.is_waiting = ms == 0  # for a first move
        self._count_in_ms = 0.0
        self._read_at = frames.clock()

    @property
    def stamp(self) -> int:
        """The time of the latest whole tick, in ms."""
        return int(self.ms) // self._tick_ms * self._tick_ms

    @property
    def share_of_tick(self) -> float:
        return self.ms % self._tick_ms / self._tick_ms

    @property
    def count(self) -> int:
        """The number that the count-in shows: 3, 2 or 1, or 0 when there is none."""
        return math.ceil(COUNTS * self._count_in_ms / COUNT_IN_MS)

    def start(self) -> None:
        """Start the clock at once, with no count-in."""
        if self.is_waiting or self._count_in_ms:
            self.is_waiting, self._count_in_ms, self._read_at = False, 0, self._frames.clock()

    def count_in(self) -> None:
        if not self.is_waiting:
            self._count_in_ms, self._read_at = COUNT_IN_MS, self._frames.clock()

    def advance(self) -> None:
        """Move the clock, or its count-in, on by the time since the last frame."""
        now = self._frames.clock()
        passed, self._read_at = min(_LONGEST_FRAME_MS, 1000 * (now - self._read_at)), now
        if self._count_in_ms:
            self._count_in_ms = max(0, self._count_in_ms - passed)
        elif not self.is_waiting:
            self.ms += passed
        if not self.is_waiting:
            self._frames.wake()
