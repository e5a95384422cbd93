"""A lesson being played: the real game, which takes only the move that is asked for."""

from components.faults import Refused
from game.catalog import Game
from game.playthrough import Result
from game.ui.playing.live_game import LiveGame
from game.ui.playing.shell import Shell
from game.ui.screens.lessons.lesson import Lesson, Step


class LessonGame(LiveGame):
    """A live game that follows a lesson's steps, and stores nothing."""

    is_lesson = True

    def __init__(self, app: Shell, game: Game, lesson: Lesson) -> None:
        self.lesson = lesson
        self.number = 0  # of the step
        self.asked_at = app.clock()  # when it began, or was last pointed out again
        self.has_strayed = False
        self._made = 0  # of the step's moves
        super().__init__(app, lesson.opening(game), None)

    @property
    def is_watched(self) -> bool:
        return False

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]

    @property
    def is_done(self) -> bool:
        return self.number == len(self.lesson.steps) - 1

    @property
    def wanted(self) -> list[str]:
        """The moves of which one is awaited. There are none while real time runs on."""
        moves = self.step.moves
        return moves[self._made] if self._made < len(moves) else []

    def best_with(self, score: int) -> int:
        return 0

    def play(self, line: str) -> Result:
        if self.lesson.is_free and not self.is_done:
            result = super().play(line)
            while any(entry.move in self.wanted for entry in self.run.history.log):
                self._count_move()
            return result
        if line not in self.wanted:
            if self.wanted:
                self.asked_at, self.has_strayed = self.app.clock(), True
                self.app.cue("thud")
            return Result(refusal=Refused("", "not_in_lesson"))
        if not (result := super().play(line)).refusal:
            self._count_move()
        return result

    def watch_until(self, ms: float) -> None:
        super().watch_until(min(ms, self.step.until))
        if self.clock and ms >= self.step.until:
            self.clock.is_waiting = True
            self._next_step()

    def _count_move(self) -> None:
        self._made, self.has_strayed = self._made + 1, False
        if not (self.wanted or self.step.until):
            self._next_step()

    def _next_step(self) -> None:
        self.number, self._made, self.asked_at = self.number + 1, 0, self.app.clock()
        self.app.wake()
        if self.is_done:
            self.app.cue("chime", 4)
