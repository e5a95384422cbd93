"""A game's accuracy over time, its commonest mistakes, and the puzzles that are due."""

import datetime

from components.words import date_text, from_stored, joined, tr, tr_as, tr_count
from game.catalog import Game
from game.review import store
from game.review.recorded import Recorded, unreviewed
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BODY, FIGURE, HEADING, LABEL, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.screens.frame.by_game import ByGameScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.review.job import ReviewJob
from game.ui.screens.review.puzzles import open_puzzles
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import figure, meter, panel
from game.ui.widgets.plot import Axes

_MOST_PLOTTED, _RECENT, _A_SITTING = 60, 10, 10


class ProgressScreen(ByGameScreen):
    """A game's accuracy over time and its puzzles. It reviews recent runs while open."""

    title = tr("Accuracy and practice")

    def __init__(self, app: Navigator, game: Game) -> None:
        super().__init__(app, game)
        self.records: list[store.Record] = []
        self.due: list[store.Puzzle] = []
        self.waiting = 0
        self._to_review: list[Recorded] = []
        self._job: ReviewJob | None = None

    def load(self) -> None:
        self.close()
        self._read()
        self._to_review = unreviewed(self.game.name) if self.game.rules.rate else []

    def tick(self) -> None:
        if not self._to_review or self.app.top is not self:
            return
        job = self._job = self._job or ReviewJob(self.app, self._to_review[0].claim)
        job.tick()
        if job.is_done:
            job.keep(self._to_review.pop(0).date)
            self._job = None
            self.app.writer.wait()
            self._read()
            self.app.wake()

    def close(self) -> None:
        if self._job:
            self._job.close()
        self._job = None

    def draw_page(self, ui: Controls, rect: Rect) -> None:
        canvas = ui.canvas
        if not self.game.rules.rate:
            panel(canvas, rect.top(120))
            words = tr("{game} has no review.", game=self.game.title)
            canvas.text(words, rect.cx, rect.y + 60, HEADING, "muted", "centre")
            return
        if canvas.narrow:
            self._draw_accuracy(canvas, rect.top(rect.h - 184))
            return self._draw_puzzles(ui, rect.foot(170))
        width = 290 if canvas.compact else 380
        left = rect._replace(w=rect.w - width - 16)
        right = Rect(left.right + 16, rect.y, width, rect.h)
        self._draw_accuracy(canvas, left)
        self._draw_puzzles(ui, right.top(170))
        _draw_faults(canvas, right.below(190), store.commonest_faults(self.records))

    def _read(self) -> None:
        self.records = store.records(self.game.name)
        self.due, self.waiting = store.puzzles(self.game.name)

    def _draw_accuracy(self, canvas: Canvas, rect: Rect) -> None:
        panel(canvas, rect)
        inner = rect.inset(12 if canvas.narrow else 24, 20)
        own = [record.accuracy for record in self.records if not record.assisted]
        figures = {
            tr("Last {recent}", recent=_RECENT): sum(own[-_RECENT:]) // len(own[-_RECENT:])
            if own
            else "-",
            tr_as("accuracy", "Best"): max(own, default="-"),
            tr("Reviewed"): f"{len(self.records):,}",
        }
        for cell, (label, value) in zip(inner.columns(3, 12), figures.items(), strict=True):
            figure(
                canvas, cell, label, str(value), FIGURE, "amber" if cell.x == inner.x else "text"
            )
        canvas.text(tr("Accuracy over time"), inner.x, inner.y + 76, LABEL, "muted")
        _draw_plot(canvas, inner.below(92).top(inner.h - 118), self.records[-_MOST_PLOTTED:])
        note = tr("A ring is an assisted run, which the figures leave out.")
        if self._to_review:
            note = tr("Reviewing your latest games: {count} to go.", count=len(self._to_review))
        canvas.paragraph(note, inner.foot(18), SMALL.sized(12) if canvas.narrow else SMALL, "muted")

    def _draw_puzzles(self, ui: Controls, rect: Rect) -> None:
        canvas, inner = ui.canvas, rect.inset(22, 18)
        panel(canvas, rect)
        heading = (
            tr_count("{count} puzzle for you", "{count} puzzles for you", len(self.due))
            if self.due
            else tr("No puzzle is due")
        )
        canvas.text(heading, inner.x, inner.y + 12, HEADING, width=inner.w)
        later = tr_count("{count} will return later.", "{count} will return later.", self.waiting)
        note = joined([tr("Your own mistakes come back here."), later * bool(self.waiting)])
        canvas.paragraph(note, inner.below(32), SMALL, "muted")
        start = Button(tr("Practise"), self._practise if self.due else None, "icon-hint", "", True)
        ui.button(inner.foot(46), start._replace(primary=bool(self.due)))

    def _practise(self) -> None:
        self.close()
        open_puzzles(self.app, self.due[:_A_SITTING])


def _draw_plot(canvas: Canvas, rect: Rect, records: list[store.Record]) -> None:
    ends = sorted({0, len(records) - 1}) if records else []
    dates = [(n, date_text(datetime.date.fromisoformat(records[n].date[:10]))) for n in ends] or [
        (0, tr("Finish a game to see its accuracy"))
    ]
    axes = Axes(canvas, rect, dates, [(value, str(value)) for value in range(0, 101, 25)])
    axes.draw()
    points = [(n, record.accuracy) for n, record in enumerate(records)]
    axes.line(points, "line")
    for point, record in zip(points, records, strict=True):
        axes.dot(point, "amber", is_hollow=record.assisted)


def _draw_faults(canvas: Canvas, rect: Rect, faults: list[tuple[str, int]]) -> None:
    panel(canvas, rect)
    inner = rect.inset(22, 18)
    canvas.text(tr("Your commonest mistakes"), inner.x, inner.y + 6, LABEL, "muted")
    if not faults:
        canvas.text(tr("None so far."), inner.x, inner.y + 36, BODY, "muted")
    for index, (name, count) in enumerate(faults[: int((inner.h - 20) // 46)]):
        y, colour = inner.y + 36 + 46 * index, "text" if index else "rose"
        canvas.text(
            from_stored(name), inner.x, y, SMALL if index else BODY, colour, width=inner.w - 40
        )
        canvas.text(f"{count:,}", inner.right, y, SMALL, "muted", "right")
        meter(canvas, Rect(inner.x, y + 13, inner.w, 10), count / max(1, faults[0][1]))
