"""The dailies: how today's stands in every game, and each one's calendar of first attempts."""

import calendar
import datetime
from functools import partial

from components.plurals import counted
from game.catalog import GAMES, Game
from game.cup.cups import daily_cup
from game.dailies import daily_start, today
from game.playthrough import Playthrough
from game.ranking.daily_record import DailyRecord
from game.ranking.order import standing_of
from game.storage import scores
from game.storage.saves import Slot
from game.ui.drawing.fonts import FIGURE, KEY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.screens.frame.by_game import ByGameScreen
from game.ui.screens.frame.page import draw_tab
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.new_game.saved_games import resume
from game.ui.widgets.controls import Button, Controls, Zone
from game.ui.widgets.panels import figure, focus_ring, panel

_EARLIEST = datetime.date(2000, 1, 1)


class DailyScreen(ByGameScreen):
    tab_height = 68

    def __init__(self, app: Navigator, game: Game) -> None:
        super().__init__(app, game)
        self.month, self.focus = today().replace(day=1), "today"
        self.today, self.title = today(), f"Daily {today()}"
        self.records: dict[Game, DailyRecord] = {}
        self.begun: dict[datetime.date, str] = {}  # when each daily was first played or watched
        self.results: dict[datetime.date, scores.Row] = {}

    def set_on_top(self, on_top: bool) -> None:
        if on_top:
            self.app.writer.wait()
            self.today = today()
            self.records = {game: DailyRecord(game) for game in GAMES}
            self.show(self.game)

    def load(self) -> None:
        record = self.records[self.game]
        self.results = record.results

    def streaks(self) -> tuple[int, int]:
        return self.records[self.game].streaks() if self.records else (0, 0)

    def bar_buttons(self) -> list[Button]:
        return [Button("Daily cup", lambda: self.app.present(daily_cup(today())), "icon-scores")]

    def draw_game_tab(self, ui: Controls, rect: Rect, game: Game) -> None:
        """Draw a game's tab, with the state of today's daily and its streak."""
        canvas, record, is_open = ui.canvas, self.records.get(game), game == self.game
        draw_tab(ui, rect, game.name, "", is_open, partial(self.show, game))
        ink, room = "night" if is_open else "text", rect.w - 10
        style = canvas.fitted(game.title, STRONG, room)
        canvas.text(game.title, rect.cx, rect.y + 17, style, ink, "centre")
        result = record.results.get(self.today) if record else None
        state = "to play"
        state = standing_of(result)[1] if result else state
        colour = ink if is_open else "sprout" if result else "amber"
        canvas.text(state, rect.cx, rect.y + 38, KEY.sized(13), colour, "centre", width=room)
        streak = f"streak {record.streaks()[0] if record else 0}"
        canvas.text(
            streak, rect.cx, rect.y + 56, SMALL.sized(12), ink if is_open else "muted", "centre"
        )

    def draw_page(self, ui: Controls, rect: Rect) -> None:
        side = 216 if ui.canvas.compact else 272
        self._draw_today(ui, rect._replace(w=side))
        self._draw_month(ui, Rect(rect.x + side + 16, rect.y, rect.w - side - 16, rect.h))

    def _draw_today(self, ui: Controls, rect: Rect) -> None:
        canvas, art = ui.canvas, rect.top(min(rect.h - 290, rect.w * 0.8)).inset(1)
        panel(canvas, rect)
        canvas.sprite(f"art-{self.game.name}", art, corner=15)
        inner = rect.below(art.h).inset(20, 18)
        label = "Play again" if self.today in self.results else "Play today's"
        play = Button(label, partial(self._play, self.today), "icon-play", primary=True)
        ui.button(inner.top(46), play, "today")
        for cell, name, days in zip(
            inner.below(72).columns(2, 8), ("Streak", "Longest"), self.streaks(), strict=True
        ):
            figure(canvas, cell, name, counted(days, "day"), FIGURE.sized(22))
        note = (
            "Everyone gets the same world each UTC day. Your first attempt counts, and a streak "
            "grows when you play it on its day and finish it."
        )
        canvas.paragraph(note, inner.below(132), SMALL, "muted")

    def _draw_month(self, ui: Controls, rect: Rect) -> None:
        panel(ui.canvas, rect)
        inner = rect.inset(16)
        chooser = Rect.around(inner.cx, inner.y + 19, 280, 38)
        ui.stepper("month", chooser, self.month.strftime("%B %Y"), self._turn)
        for name, cell in zip(calendar.day_abbr, inner.below(50).columns(7, 8), strict=True):
            ui.canvas.text(name, cell.cx, cell.y + 8, LABEL, "muted", "centre")
        weeks = calendar.Calendar().monthdatescalendar(self.month.year, self.month.month)
        for week, row in zip(weeks, inner.below(74).rows(len(weeks), 8), strict=True):
            for day, cell in zip(week, row.columns(7, 8), strict=True):
                if day.month == self.month.month:
                    self._draw_day(ui, cell, day)

    def _draw_day(self, ui: Controls, rect: Rect, day: datetime.date) -> None:
        canvas, result, has_come = ui.canvas, self.results.get(day), day <= self.today
        hovered = has_come and ui.zone(Zone(str(day), rect, partial(self._play, day)))
        if ui.focus == str(day):
            focus_ring(canvas, rect.inset(3), 7)
        fill, alpha = "raised" if hovered or result else "night", 1 if has_come else 0.4
        canvas.box(rect, fill, 10, "amber" if day == self.today else None, alpha=alpha)
        canvas.text(str(day.day), rect.x + 9, rect.y + 15, STRONG.sized(14), alpha=alpha)
        text = "begun" if day in self.begun else "today" if day == self.today else ""
        if result:
            text = standing_of(result)[1]
            icon = "icon-hint" if result.assisted else "icon-check"
            canvas.sprite(icon, Rect.around(rect.right - 15, rect.y + 15, 15), "sprout")
        style = (
            KEY.sized(max(12, canvas.fitted(text, STRONG, rect.w - 8).size)) if result else SMALL
        )
        colour = "amber" if result else "muted"
        canvas.text(text, rect.cx, rect.cy + rect.h / 6, style, colour, "centre", width=rect.w - 4)

    def _turn(self, by: int) -> None:
        month = (self.month + datetime.timedelta(days=15 + 30 * by)).replace(day=1)
        self.month = month if _EARLIEST <= month <= self.today else self.month

    def _play(self, day: datetime.date) -> None:
        """Play a day's daily, resuming any unfinished attempt so that it stays the first."""
        start = daily_start(self.game, day)
        begun = [
            save for save in Slot(self.game).unfinished() if save.heading.world == start.world_key
        ]
        if begun:
            resume(self.app, self.game, begun[0].path)
        else:
            self.app.play(Playthrough(start))
