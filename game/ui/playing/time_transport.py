"""A replay's controls for a real-time game, which go by the clock and not by moves."""

from components.durations import clock_text
from components.words import tr
from game.ui.playing.live_game import LiveGame
from game.ui.playing.transport import SPEEDS, Transport

_STEP_MS = 250
_LONGEST_FRAME = 0.1  # seconds


class TimeTransport(Transport):
    """Replay controls for a real-time game, whose positions are quarters of a second."""

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self._read_at = self.app.clock()

    @property
    def length(self) -> int:
        return -(-self._end_ms // _STEP_MS)

    @property
    def position(self) -> int:
        return -(-self.live.run.stamp // _STEP_MS)

    def position_of(self, moves: int) -> int:
        history = self.live.run.history
        is_after_open_wait = history.made < history.cursor <= moves + 1
        return history.log[moves + is_after_open_wait].ms // _STEP_MS

    def words(self, position: int) -> str:
        now = min(self._end_ms, position * _STEP_MS)
        return tr("{time} of {length}", time=clock_text(now), length=clock_text(self._end_ms))

    def go_to(self, moves: int) -> None:
        self.playing = False
        self.live.seek_time(max(0, min(self._end_ms, moves * _STEP_MS)))

    def step(self, by: int) -> None:
        self.go_to(self.position + by)

    def tick(self) -> None:
        live, now = self.live, self.app.clock()
        seconds, self._read_at = min(_LONGEST_FRAME, now - self._read_at), now
        if self.playing and live.clock:
            live.watch_until(min(self._end_ms, live.clock.ms + 1000 * seconds * SPEEDS[self.speed]))
            self.playing = live.run.moves < len(live.run.history.log)
            self.app.wake()

    @property
    def _end_ms(self) -> int:
        log = self.live.run.history.log
        return log[-1].ms if log else 0


def transport_for(live: LiveGame) -> Transport:
    return TimeTransport(live) if live.clock else Transport(live)
