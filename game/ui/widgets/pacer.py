"""A timer for things that step by themselves: a replay, autoplay, a walk."""

from game.ui.widgets.frames import Frames

_MOST_CAUGHT_UP = 0.1  # seconds of lateness that the next step makes up for


class Pacer:
    def __init__(self, frames: Frames, is_running: bool = False) -> None:
        self._frames = frames
        self.is_running = is_running
        self._stepped_at: float | None = frames.clock()

    def start(self, at_once: bool = False) -> None:
        self.is_running, self._stepped_at = True, None if at_once else self._frames.clock()

    def stop(self) -> None:
        self.is_running = False

    def share_of(self, seconds: float) -> float:
        """How much of a wait this long has passed since the last step."""
        if not self.is_running or self._stepped_at is None or seconds <= 0:
            return 0
        return min(1, (self._frames.clock() - self._stepped_at) / seconds)

    def is_due(self, seconds: float) -> bool:
        """Whether to step now, at one step in `seconds`. It asks for the next step's frame."""
        if not self.is_running:
            return False
        now = self._frames.clock()
        late = 0 if self._stepped_at is None else now - self._stepped_at - seconds
        if late >= 0:
            late = min(late, _MOST_CAUGHT_UP, seconds)
            self._stepped_at = now - late
        self._frames.wake(seconds - late if late >= 0 else -late)
        return late >= 0
