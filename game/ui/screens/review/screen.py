"""A run's review: its accuracy, its graph, and each move beside the better one."""

from collections.abc import Callable, Sequence

from components.words import tr, tr_as
from game.codes.challenge_codes import Claim
from game.playthrough import Playthrough
from game.review.comparing import Comparison, compare
from game.review.moves import require_review
from game.storage.seen import note_watched
from game.ui.drawing.fonts import FIGURE
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import view_of
from game.ui.screens.frame.help import HelpScreen
from game.ui.screens.frame.screen import Navigator, Screen
from game.ui.screens.review import panel
from game.ui.screens.review.beside import draw_beside
from game.ui.screens.review.graph import draw_graph
from game.ui.screens.review.job import ReviewJob
from game.ui.screens.review.marks import PLATES, draw_marks, draw_rating
from game.ui.screens.review.practice import PracticeScreen
from game.ui.screens.review.rivals import RivalsScreen
from game.ui.widgets.controls import THUMB, Button, Controls
from game.ui.widgets.panels import figure

_TRY = tr("Try from here")


class ReviewScreen(Screen):
    def __init__(self, app: Navigator, claim: Claim, is_own: bool = False) -> None:
        """Review a claim. If it `is_own`, it counts towards the statistics and practice."""
        super().__init__(app)
        require_review(claim.start)
        self.job, self.is_own, self.focus = ReviewJob(app, claim), is_own, _TRY
        self.rival: ReviewJob | None = None
        self.comparison: Comparison | None = None
        self.shows_times = self._has_moved = False
        run = Playthrough(claim.start)
        run.history.log = list(claim.log)
        self.live = LiveGame(app, run, None)
        note_watched(run.start)

    @property
    def number(self) -> int:
        """The number of the move that is about to be played on the board."""
        return self.live.run.history.made + 1

    def show(self, number: int) -> None:
        self._has_moved, self.shows_times = True, False
        self.live.seek(max(0, min(number - 1, len(self.job.moves))))
        for move in self.job.moves[self.number - 1 : self.number]:
            view_of(self.live).look_at(move.rating)

    def compare_with(self, claim: Claim) -> None:
        if self.rival:
            self.rival.close()
        self.rival, self.comparison = ReviewJob(self.app, claim), None
        self.app.wake()

    def tick(self) -> None:
        job, rival, was_done = self.job, self.rival, self.job.is_done
        job.tick()
        if job.is_done and not was_done:
            self._finish()
        if job.is_done and rival and not self.comparison:
            rival.tick()
            if rival.problem:
                self.app.notify(rival.problem, "ember")
                self.rival = None
            elif rival.is_done:
                self.comparison = compare(job.claim, job.moves, rival.claim, rival.moves)
                self.show(self.comparison.parted_at or len(job.moves) + 1)
        self.live.tick()

    def draw(self, ui: Controls) -> None:
        canvas, job = ui.canvas, self.job
        foot = 0 if canvas.narrow else 96 if canvas.compact else 116
        strip, side = draw_beside(ui, self.live, tr("Review"), self._draw_marks, foot)
        if canvas.narrow:
            self._draw_stepping(ui, side.top(THUMB))
            room = side.below(THUMB + 6).top(side.h - 2 * THUMB - 16)
        else:
            draw_graph(ui, strip, job, self.rival, self.number - 1, lambda n: self.show(n + 1))
            panel.draw_headline(canvas, side.top(panel.HEADLINE_HEIGHT), job)
            room = side.below(panel.HEADLINE_HEIGHT + 8)
            room = room.top(room.h - 106)
        if self.shows_times:
            panel.draw_times(canvas, room, job)
        elif self._parting:
            panel.draw_note(canvas, room, tr("Where they parted"), self._parting, "moon")
        elif canvas.narrow:
            self._draw_card(ui, room)
        else:
            used = panel.draw_moments(ui, room, job, self.number, self.show)
            self._draw_card(ui, room.below(used + 10))
        self._draw_buttons(ui, side.foot(96))
        left = (("left,right", tr("Step")), ("up,down", tr("Moment")))
        ui.hint_bar(left, (("help", tr("Help")), ("back", tr("Back"))))

    def _draw_stepping(self, ui: Controls, rect: Rect) -> None:
        """Draw the accuracy and the stepping buttons, which a narrow review has for a graph."""
        canvas, job = ui.canvas, self.job
        figure_at = Rect(canvas.area.right - 110, 10, 102, 44)
        value = str(job.digest.accuracy) if job.is_done else f"{job.share:.0%}"
        label = tr("Accuracy") if job.is_done else tr("Working")
        figure(canvas, figure_at, label, value, FIGURE.sized(22), "amber")
        moves, moments = rect.columns(2, 8)
        ui.stepper(
            "move", moves, tr_as("a turn of play", "Move"), lambda by: self.show(self.number + by)
        )
        ui.stepper("moment", moments, tr("Moment"), lambda by: ui.send("down" if by > 0 else "up"))

    def key(self, key: Key) -> None:
        command, stops = key.command, self._stops()
        earlier, later = (
            [n for n in stops if n < self.number],
            [n for n in stops if n > self.number],
        )
        actions: dict[str | None, Callable[[], object]] = {
            "left": lambda: self.show(self.number - 1),
            "right": lambda: self.show(self.number + 1),
            "up": lambda: self._show_first((stops + earlier)[::-1]),
            "down": lambda: self._show_first(later + stops),
            "take over": self._try_from_here,
            "leave": self.app.pop,
            "help": lambda: self.app.push(HelpScreen(self.app, None, "review")),
        }
        if command in actions:
            actions[command]()
        elif command and command.startswith("slot "):
            self._show_first(self.job.digest.moments[int(command[-1]) - 1 :])
        elif not view_of(self.live).watch_key(key):
            super().key(key)

    def pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "scroll":
            self.show(self.number + (-1 if pointer.scroll > 0 else 1))

    def close(self) -> None:
        for job in filter(None, (self.job, self.rival)):
            job.close()

    @property
    def _parting(self) -> str:
        """The comparison's words, while the board shows the position that they are about."""
        found = self.comparison
        if found and self.number == (found.parted_at or len(self.job.moves) + 1):
            return f"{found.parting}\n{found.cost}"
        return ""

    def _stops(self) -> list[int]:
        parted_at = self.comparison and self.comparison.parted_at
        return sorted({*self.job.digest.moments, *([parted_at] if parted_at else [])})

    def _show_first(self, numbers: Sequence[int]) -> None:
        if numbers:
            self.show(numbers[0])

    def _finish(self) -> None:
        job = self.job
        if not job.problem:
            self.live.run.history.take_past_of(job.run.history)
        if self.is_own:
            job.keep()
        if not self._has_moved:
            self._show_first(job.digest.moments)

    def _draw_marks(self, board: Rect) -> None:
        canvas, view, index = self.app.canvas, view_of(self.live), self.number - 1
        if index >= len(self.job.moves) or self.live.hint:
            return
        rating = self.job.moves[index].rating
        if self._parting and self.rival:
            theirs = self.rival.moves[index].rating.played_at
            marks = [
                (rating.played_at, tr("This run"), "cream"),
                (theirs, tr("Other"), PLATES["good"]),
            ]
            draw_marks(canvas, board, view, marks)
        else:
            draw_rating(canvas, board, view, rating)

    def _draw_card(self, ui: Controls, rect: Rect) -> None:
        canvas, job, run = ui.canvas, self.job, self.live.run
        if job.problem:
            panel.draw_note(canvas, rect, tr("This run does not verify"), job.problem, "rose")
        elif self.live.hint:
            panel.draw_note(canvas, rect, tr("Hint"), self.live.hint.reason, "moon")
        elif self.number <= len(job.moves):
            move = job.moves[self.number - 1]
            panel.draw_verdict(
                canvas, rect, tr("Move {number}", number=move.number), move.move, move.rating
            )
        elif job.is_done:
            panel.draw_note(canvas, rect, tr("The end"), run.cause or tr("The run stops here."))

    def _draw_buttons(self, ui: Controls, rect: Rect) -> None:
        is_playing = self.live.run.status == "playing"
        action = self._try_from_here if is_playing else None
        trying = Button(_TRY, action, "icon-play", "take over", primary=True)
        times = Button(
            tr("Moments") if self.shows_times else tr("Time"), self._toggle_times, "icon-list"
        )
        compare = Button(tr("Compare"), self._choose_rival, "icon-race")
        if ui.canvas.narrow:
            first, *cells = rect.foot(THUMB + 2).top(THUMB).columns(3, 6)
        else:
            first, cells = rect.top(44), rect.foot(36).columns(2, 10)
        ui.button(first, trying)
        ui.button(cells[0], times, tr("Time"))
        ui.button(cells[1], compare)

    def _toggle_times(self) -> None:
        self.shows_times = not self.shows_times

    def _try_from_here(self) -> None:
        if self.live.run.status == "playing":
            self.app.push(PracticeScreen(self.app, self.live.run.copy_at(self.live.run.moves)))

    def _choose_rival(self) -> None:
        self.app.push(RivalsScreen(self.app, self.job.claim, self.compare_with))
