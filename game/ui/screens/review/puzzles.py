"""The player's own mistakes, as puzzles: find the better move."""

from functools import partial

from components.faults import BadInput
from components.review import MISTAKES, Rating
from components.words import tr
from game.playthrough import Result
from game.review import store
from game.review.store import Puzzle
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.view import view_of
from game.ui.screens.frame.dialog import press_by_key
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.review import panel
from game.ui.screens.review.marks import PLATES, draw_marks, draw_rating
from game.ui.screens.review.practice import PracticeGame, PracticeScreen
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.pacer import Pacer

_LEAD_IN_SECONDS = 0.9  # for each move
_WOULD_TELL = ("hint", "overlay", "watch", "undo", "redo")  # or leave the position


class _OneMove(PracticeGame):
    def play(self, line: str) -> Result:
        """Play one move, and ignore any that follow until it has been judged."""
        return Result() if self.latest else super().play(line)


class PuzzleScreen(PracticeScreen):
    def __init__(self, app: Navigator, puzzles: list[Puzzle], index: int) -> None:
        self.puzzles, self.index, self.puzzle = puzzles, index, puzzles[index]
        run = self.puzzle.open()
        super().__init__(app, run)
        assert run.rules.rate
        self.title = tr("Puzzle {index} of {count}", index=index + 1, count=len(puzzles))
        self.mistake = run.rules.rate(run.rules, run.world, self.puzzle.played)
        self.answer: tuple[str, Rating] | None = None
        self.is_right: bool | None = None
        self._position = run.copy_at(run.moves)
        self._pacer = Pacer(app)
        self._pose(self.mistake.lead_in)

    def buttons(self) -> list[Button]:
        if self.is_right is None:
            again = partial(self._pose, self.mistake.lead_in)
            watching = [Button(tr("Watch again"), again, "icon-restart", "restart")]
            giving_up = Button(tr("Show me"), partial(self._settle, False), "icon-hint", "hint")
            return [*watching[: self.mistake.lead_in], giving_up]
        is_last = self.index + 1 == len(self.puzzles)
        return [
            Button(tr("Try from here"), self._try_from_here, "icon-play", "take over"),
            Button(
                tr("Done") if is_last else tr("Next puzzle"), self._next, "icon-next", "act", True
            ),
        ]

    def draw_marks(self, board: Rect) -> None:
        canvas, view = self.app.canvas, view_of(self.live)
        if self.answer and self.is_right:
            marks = [(self.mistake.played_at, tr("In the game"), PLATES[self.mistake.verdict])]
            draw_marks(
                canvas, board, view, [*marks, (self.answer[1].played_at, tr("Now"), PLATES["best"])]
            )
        elif self.is_right is not None:
            draw_rating(canvas, board, view, self.answer[1] if self.answer else self.mistake)

    def draw_card(self, ui: Controls, rect: Rect) -> None:
        canvas, played = ui.canvas, self.puzzle.played
        if self._pacer.is_running:
            panel.draw_note(
                canvas, rect.top(110), tr("Watch closely"), tr("These moves led up to it.")
            )
        elif self.is_right is None:
            words = tr(
                "At move {number} of one of your games, you went wrong here.",
                number=self.puzzle.number,
            )
            panel.draw_note(canvas, rect.top(110), tr("Find the better move"), words, "amber")
        elif self.is_right:
            words = tr(
                "Your move in the game was '{played}'. {reason}",
                played=played,
                reason=self.mistake.reason,
            )
            panel.draw_note(canvas, rect, tr("Yes, that is better"), words, "sprout")
        else:
            move, rating = self.answer or (played, self.mistake)
            words = tr("{reason}\nThis puzzle will come back later.", reason=rating.reason)
            title = (
                tr("Not '{move}'", move=move)
                if self.answer
                else tr("Better: {best}", best=panel.better_move(rating))
            )
            panel.draw_note(canvas, rect, title, words, "rose" if self.answer else "moon")

    def tick(self) -> None:
        live = self.live
        if self.app.top is self and self._pacer.is_due(_LEAD_IN_SECONDS):
            live.play("redo")
            if live.run.moves == self._position.moves:
                self._pacer.stop()
                live.is_frozen = False
        if live.latest:
            self._judge(*live.latest)
        self.live.tick()

    def key(self, key: Key) -> None:
        if press_by_key(self.buttons(), key.command):
            return
        if key.command in ("back", "leave", "help") or self.takes(key.command):
            super().key(key)

    def takes(self, command: str | None) -> bool:
        return not self.live.is_frozen and command not in _WOULD_TELL and super().takes(command)

    def pointer(self, pointer: Pointer) -> None:
        if not self.live.is_frozen:
            super().pointer(pointer)

    def _judge(self, move: str, rating: Rating) -> None:
        """End the puzzle at a mistake, or after as many right moves as the better line has."""
        run, is_right = self.live.run, rating.verdict not in MISTAKES
        made = run.moves - self._position.moves
        if made == 1:
            self.answer = move, rating
        if is_right and made < len(self.mistake.line) and run.status == "playing":
            self.live.latest = None
            self.app.notify(tr("Good. The danger is not past yet."))
        else:
            self.answer = self.answer if is_right or made == 1 else None
            self._settle(is_right)

    def _pose(self, lead_in: int = 0) -> None:
        self.live = live = _OneMove(self.app, self._position.copy_at(self._position.moves))
        if lead_in:
            live.is_frozen = True
            live.seek(live.first - lead_in)
            self._pacer.start()
        else:
            view_of(live).look_at(self.mistake)

    def _settle(self, is_right: bool) -> None:
        self.is_right = is_right
        self._pacer.stop()
        self._pose()
        self.live.is_frozen = True
        self.app.cue("chime" if is_right else "thud")
        self.app.writer.submit(partial(store.note_answer, self.puzzle, is_right))

    def _try_from_here(self) -> None:
        self.app.push(PracticeScreen(self.app, self._position.copy_at(self._position.moves)))

    def _next(self) -> None:
        self.app.pop()
        open_puzzles(self.app, self.puzzles, self.index + 1)


def open_puzzles(app: Navigator, puzzles: list[Puzzle], first: int = 0) -> None:
    """Open the puzzles in turn from `first`, skipping any damaged one with a notice."""
    for index in range(first, len(puzzles)):
        try:
            return app.push(PuzzleScreen(app, puzzles, index))
        except BadInput as fault:
            app.notify(fault.words, "ember")
