"""Every game's recorded runs, a mode at a time: a table to sort, and statistics beside it."""

from functools import partial

from components.words import from_stored, joined, tr, tr_as, tr_count
from game.catalog import Game
from game.codes.challenge_codes import find_challenge
from game.codes.share_codes import open_code
from game.playthrough import Playthrough
from game.review import store as reviews
from game.storage import scores
from game.storage.scores import Row
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Pointer
from game.ui.playing.view import view_class
from game.ui.screens.frame.by_game import ByGameScreen
from game.ui.screens.frame.choice import ChoiceScreen
from game.ui.screens.frame.notice import NoticeScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.review.progress import ProgressScreen
from game.ui.screens.runs.challenge import ChallengeScreen
from game.ui.screens.scores.achievements import AchievementsScreen
from game.ui.screens.scores.columns import by_mode, columns_of
from game.ui.screens.scores.statistics import draw_statistics
from game.ui.widgets.controls import THUMB, Button, Controls
from game.ui.widgets.panels import panel
from game.ui.widgets.table import Line, Sorting, Table


class ScoresScreen(ByGameScreen):
    title = tr("Scores")

    def __init__(self, app: Navigator, game: Game) -> None:
        super().__init__(app, game)
        self.table, self.mode = Table(), ""
        self.sorted_by, self.is_reversed = tr("Result"), False

    def load(self) -> None:
        self.view, self.columns = view_class(self.game), columns_of(self.game, [])
        self.recorded: list[Row] = []  # what is shown if reading them fails
        self.modes: dict[str, list[Row]] = {}
        self.recorded = scores.rows(self.game.name)
        self.modes = by_mode(self.recorded, self.view)
        if self.mode not in self.modes:
            latest = (mode for mode, rows in self.modes.items() if rows[-1] is self.recorded[-1])
            self.mode, self.table.pager.page = next(latest, ""), 0
        self._choose_columns()

    def _choose_columns(self) -> None:
        self.columns = columns_of(self.game, self.modes.get(self.mode, []))
        if self.sorted_by not in (column.heading.title for column in self.columns):
            self.sorted_by, self.is_reversed = tr("Result"), False

    def listed(self) -> list[Row]:
        order = next(c.order for c in self.columns if c.heading.title == self.sorted_by)
        return sorted(self.modes.get(self.mode, []), key=order, reverse=self.is_reversed)

    def draw_page(self, ui: Controls, rect: Rect) -> None:
        is_narrow = ui.canvas.narrow
        if is_narrow:
            aside, table = rect.top(68), rect.below(76 + 52 * bool(self.recorded))
        elif ui.canvas.compact:
            aside, table = rect.top(84), rect.below(98)
        else:
            table = rect._replace(w=rect.w - 288)
            aside = Rect(table.right + 16, rect.y, 272, rect.h)
        draw_statistics(ui.canvas, aside, self.modes.get(self.mode, []))
        panel(ui.canvas, table)
        headings = [column.heading for column in self.columns]
        empty = tr("No game of {game} has been finished yet.", game=self.game.title)
        sorting = Sorting(self.sorted_by, self.is_reversed, self._sort)
        inner = table.inset(4, 4) if is_narrow else table.inset(14, 8)
        foot = self.table.draw(ui, inner, headings, self.listed(), self._line, empty, sorting)
        if self.recorded:
            ui.button(
                foot._replace(w=112), Button(tr_as("the scores", "Reset"), self._ask, "icon-bin")
            )
            beside = foot.moved(126, 0)._replace(w=foot.w - 126)
            chooser = rect.below(76).top(THUMB) if is_narrow else beside
            ui.stepper("mode", chooser, self.mode, self._step)

    def bar_buttons(self) -> list[Button]:
        opens = partial(AchievementsScreen, self.app, self.game)
        practice = partial(ProgressScreen, self.app, self.game)
        return [
            Button(tr("Accuracy and practice"), lambda: self.app.push(practice()), "icon-review"),
            Button(tr("Achievements"), lambda: self.app.push(opens()), "icon-medal"),
        ]

    def pointer(self, pointer: Pointer) -> None:
        self.table.pager.pointer(pointer)

    def _line(self, row: Row) -> Line:
        return Line([column.text(row) for column in self.columns], partial(self._open, row))

    def _open(self, row: Row) -> None:
        app, delete = self.app, partial(self._delete, row)
        if claim := find_challenge(row.challenge or ""):
            app.push(ChallengeScreen(app, claim, tr("A recorded run"), delete, is_own=True))
            return
        again = (lambda: app.play(Playthrough(open_code(str(row.code))))) if row.code else None
        buttons = [
            Button(tr("Close"), lambda: None, "icon-close", "back"),
            Button(tr("Play it again"), again, "icon-restart"),
            Button(tr("Delete"), delete, "icon-bin"),
        ]
        text = tr(
            "{summary}. Its moves were not kept, so it has no replay.",
            summary=from_stored(row.summary),
        )
        app.push(ChoiceScreen(app, tr("A recorded run"), text, buttons))

    def _delete(self, row: Row) -> None:
        scores.delete(row.run)
        self.focus = self.game.name
        self.load()

    def _sort(self, title: str) -> None:
        self.is_reversed = title == self.sorted_by and not self.is_reversed
        self.sorted_by, self.table.pager.page = title, 0

    def _step(self, by: int) -> None:
        modes = list(self.modes)
        self.mode, self.table.pager.page = modes[(modes.index(self.mode) + by) % len(modes)], 0
        self._choose_columns()

    def _ask(self) -> None:
        loss = tr_count(
            "This deletes {count} recorded run of {game}, and its review, for good.",
            "This deletes {count} recorded runs of {game}, and their reviews, for good.",
            len(self.recorded),
            game=self.game.title,
        )
        text = joined([loss, tr("Stars, streaks and achievements stay.")])
        self.app.push(
            NoticeScreen(self.app, tr("Reset the scores?"), text, (tr("Delete"), self._reset))
        )

    def _reset(self) -> None:
        scores.reset(self.game.name)
        reviews.reset(self.game.name)
        self.focus = self.game.name
        self.load()
