"""A review's better line, played out on the board in place of the real position."""

from collections.abc import Sequence

from components.scene import Scene
from game.ui.playing.live_game import LiveGame

_BEFORE, _A_MOVE, _AFTER = 1.2, 0.6, 0.8  # seconds


class Rehearsal:
    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self._scenes: list[Scene] = []
        self._position: Scene | None = None
        self._began = 0.0

    @property
    def is_ready(self) -> bool:
        """Whether there is a line to play from the position on the board."""
        return bool(self._scenes) and self._position is self.live.scene and self.live.is_watched

    def prepare(self, line: Sequence[str]) -> None:
        """Work out the line from the present position, and play it after a pause."""
        self._scenes, self._position = [], self.live.scene
        if line and self.live.is_watched:
            run = self.live.run.copy_at(self.live.run.moves)
            for move in line:
                if run.play(move).refusal or run.scene().facts["offer"]:
                    break
                self._scenes.append(run.scene())
        self._began = self.live.app.clock() + _BEFORE

    def showing(self) -> tuple[int, int, Scene] | None:
        """The move's number, the line's length and the scene after it, while the line plays."""
        since, count = self.live.app.clock() - self._began, len(self._scenes)
        if not self.is_ready or since > count * _A_MOVE + _AFTER:
            return None
        self.live.app.wake(0.1)
        number = min(count, int(since / _A_MOVE) + 1)
        return (number, count, self._scenes[number - 1]) if since >= 0 else None
