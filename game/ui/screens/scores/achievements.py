"""Each game's achievements. Opening its page judges the runs that have not been yet."""

from components.words import joined, tr
from game.achievements.earning import earned, judge_new_runs
from game.catalog import Game
from game.ranking.records import records_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import NAME, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.screens.frame.by_game import ByGameScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.frame.working import Job
from game.ui.widgets.controls import Controls
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import meter, panel
from systems.records import Achievement


class AchievementsScreen(ByGameScreen):
    title = tr("Achievements")

    def __init__(self, app: Navigator, game: Game) -> None:
        super().__init__(app, game)
        self.pager = Pager()

    def load(self) -> None:
        self.judging = Job(judge_new_runs(self.game))
        self.earned: dict[str, str] = {}  # what is shown if reading them fails
        self.earned = earned(self.game)

    def tick(self) -> None:
        if not self.judging.is_done:
            self.judging.work()
            self.earned = earned(self.game)
            self.app.wake()

    def draw_page(self, ui: Controls, rect: Rect) -> None:
        canvas, all_of = ui.canvas, records_of(self.game).achievements
        panel(canvas, rect)
        inner = rect.inset(8 if canvas.narrow else 18, 14)
        won = sum(each.id in self.earned for each in all_of)
        count = tr("{count} of {all} earned", count=won, all=len(all_of))
        canvas.text(count, inner.x, inner.y + 14, STRONG, "amber")
        across, fit = 1 if canvas.narrow else 2, int((inner.h - 76) // 82)
        shown = self.pager.cut(all_of, across * fit)
        self.pager.draw(ui, Rect(inner.right - 168, inner.y - 6, 168, ui.row_height))
        if self.judging.is_done:
            note = tr("Unaided runs on generated worlds count.")
            canvas.text(note, inner.x, inner.bottom - 6, SMALL.sized(12), "muted", width=inner.w)
        else:
            meter(canvas, inner.foot(14), self.judging.share)
        rows = inner.below(46).top(inner.h - 70).rows(fit, 8)
        cells = (cell for row in rows for cell in row.columns(across, 12))
        for achievement, cell in zip(shown, cells, strict=False):
            _draw_one(canvas, cell, achievement, self.earned.get(achievement.id, ""))


def _draw_one(canvas: Canvas, rect: Rect, achievement: Achievement, date: str) -> None:
    canvas.box(rect, "raised" if date else "night", 12, "amber" if date else None)
    size = 44 if canvas.compact else 60
    medal = Rect.around(rect.x + 12 + size / 2, rect.cy, size)
    if date:
        canvas.box(medal, "gold", size / 2, "ink", lip=3, lip_colour="#A85A1E")
    else:
        canvas.box(medal, "panel", size / 2, "line")
    canvas.sprite("icon-medal", medal.inset(size * 0.2), "ink" if date else "line")
    words = Rect(medal.right + 12, rect.y, rect.right - medal.right - 22, rect.h)
    style = SMALL.sized(12) if canvas.narrow else SMALL
    text = joined([achievement.text, tr("At first sight.") * achievement.needs_first_sight])
    top = rect.cy - (24 + canvas.paragraph_height(text, style, words.w)) / 2
    dated = canvas.text(date[:10], words.right, top + 10, SMALL.sized(12), "muted", "right")
    canvas.text(achievement.title, words.x, top + 10, NAME, width=words.w - dated - 8)
    canvas.paragraph(text, words._replace(y=top + 24), style, "muted")
