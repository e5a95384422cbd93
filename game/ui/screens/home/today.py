"""Today: a day's cup and each game's daily, beside the calendar and the streak."""

import datetime
from functools import partial

from components.words import date_text, joined, month_text, tr, tr_count
from game.catalog import GAMES, Game
from game.cup.cups import ROUNDS, daily_cup
from game.cup.progress import Finished, finished_rounds
from game.dailies import daily_start, date_of, seed_of_date, streaks, today, until_tomorrow
from game.playthrough import Playthrough
from game.ranking.order import standing_of
from game.ranking.streak import days_played
from game.storage import scores, seen
from game.storage.saves import Slot
from game.ui.drawing.fonts import FIGURE, HEADING, KEY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.screens.frame.page import PageScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.home.calendar import draw_month
from game.ui.screens.lessons.offering import with_lesson
from game.ui.screens.new_game.saved_games import resume
from game.ui.widgets.controls import Button, Controls, Zone
from game.ui.widgets.panels import figure, focus_ring, panel

_EARLIEST = datetime.date(2000, 1, 1)


def cup_state(rounds: list[Finished]) -> str:
    """How far the player has come in a cup, in a few words."""
    if len(rounds) == ROUNDS:
        return tr_count("{count} point", "{count} points", sum(each.points for each in rounds))
    if rounds:
        return tr("Round {number} of {all}", number=len(rounds) + 1, all=ROUNDS)
    return tr("Five short rounds")


class TodayScreen(PageScreen):
    shows_results = True

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.focus, self.shows_calendar = "cup", False  # the narrow layout has room for one side
        self.today = self.day = self.month = today()
        self.played: set[datetime.date] = set()
        self.rounds: list[Finished] = []
        self.results: dict[str, scores.Row] = {}  # the day's first attempts, by game
        self.begun: set[str] = set()

    def set_on_top(self, on_top: bool) -> None:
        if on_top:
            self.app.writer.wait()
            self.played = days_played()
            self.show(self.day)

    def tick(self) -> None:
        """At midnight UTC, move on to the new day."""
        if today() != self.today:
            self.day, self.today = today() if self.day == self.today else self.day, today()
            self.set_on_top(True)
        self.app.wake(until_tomorrow().total_seconds())

    def show(self, day: datetime.date) -> None:
        self.day, self.month, self.shows_calendar = day, day.replace(day=1), False
        self.title = tr("Today") if day == self.today else date_text(day)
        self.rounds, seed = finished_rounds(daily_cup(day)), seed_of_date(day)
        games = {game.name: game for game in GAMES}
        ended = [row for row in scores.rows_of_seed(seed) if row.status != "playing"]
        self.results = {
            row.game: row
            for row in sorted(ended, key=lambda row: row.repeat)[::-1]
            if row.game in games and date_of(games[row.game], row.world)
        }
        self.begun = {
            game.name
            for game in GAMES
            for save in Slot(game).unfinished()
            if save.heading.moves and save.heading.world.startswith(f"{seed} ")
        }

    def bar_buttons(self) -> list[Button]:
        return [Button(tr("Calendar"), self._toggle, "icon-daily")] * self.app.canvas.narrow

    def draw_contents(self, ui: Controls, rect: Rect) -> None:
        if ui.canvas.narrow:
            (self._draw_calendar if self.shows_calendar else self._draw_day)(ui, rect)
        else:
            side = min(460, rect.w * 0.46)
            self._draw_day(ui, rect._replace(w=rect.w - side - 16))
            self._draw_calendar(ui, Rect(rect.right - side, rect.y, side, rect.h))

    def _draw_day(self, ui: Controls, rect: Rect) -> None:
        canvas, cup = ui.canvas, rect.top(76)
        hovered = ui.zone(Zone("cup", cup, self._open_cup, name=tr("The cup")))
        if ui.focus == "cup":
            focus_ring(canvas, cup.inset(2), 12)
        canvas.box(cup, "lifted" if hovered else "raised", 14, "amber", border_width=2, lip=4)
        canvas.sprite("trophy", Rect.around(cup.x + 40, cup.cy, 52))
        canvas.text(tr("The cup"), cup.x + 78, cup.cy - 12, HEADING)
        canvas.text(cup_state(self.rounds), cup.x + 78, cup.cy + 15, SMALL, "muted")
        icon = "icon-check" if len(self.rounds) == ROUNDS else "icon-next"
        canvas.sprite(icon, Rect.around(cup.right - 28, cup.cy, 24), "amber")
        canvas.text(tr("One world of each game"), rect.x + 2, rect.y + 102, LABEL, "muted")
        count, room = -(-len(GAMES) // 2), rect.below(118)
        rows = room.top(min(room.h, 96 * count)).rows(count, 8)
        cells = (cell for row in rows for cell in row.columns(2, 8))
        for game, cell in zip(GAMES, cells, strict=False):
            self._draw_daily(ui, cell, game)

    def _draw_daily(self, ui: Controls, rect: Rect, game: Game) -> None:
        canvas, result = ui.canvas, self.results.get(game.name)
        state, colour = (tr("Begun") if game.name in self.begun else tr("To play")), "muted"
        if result:
            state, colour = standing_of(result)[1], "sprout"
        name = joined((game.title, state), ": ")
        hovered = ui.zone(Zone(game.name, rect, partial(self._play, game), name=name))
        if ui.focus == game.name:
            focus_ring(canvas, rect.inset(3), 9)
        canvas.box(rect, "raised" if hovered else "panel", 12, "edge", lip=3)
        side = min(rect.h - 12, rect.w * 0.3)
        canvas.sprite(f"art-{game.name}", Rect(rect.x + 6, rect.cy - side / 2, side, side))
        x = rect.x + side + 14
        canvas.text(game.title, x, rect.cy - 11, STRONG, width=rect.right - x - 4)
        if result:
            is_clean = not (result.assisted or result.repeat)
            icon = "icon-check" if is_clean else "icon-hint" if result.assisted else "icon-restart"
            canvas.sprite(icon, Rect.around(x + 7, rect.cy + 12, 14), colour)
            x += 18
        canvas.text(state, x, rect.cy + 12, KEY.sized(13), colour, width=rect.right - x - 4)

    def _draw_calendar(self, ui: Controls, rect: Rect) -> None:
        canvas, inner = ui.canvas, rect.inset(8 if ui.canvas.narrow else 16, 16)
        panel(canvas, rect)
        labels = tr("Streak"), tr("Longest")
        lengths = streaks(self.played, self.today)
        for cell, label, days in zip(inner.inset(6, 0).columns(2, 8), labels, lengths, strict=True):
            value = tr_count("{count} day", "{count} days", days)
            figure(canvas, cell, label, value, FIGURE.sized(24))
        chooser = inner.below(58).top(ui.row_height)
        ui.stepper("month", chooser, month_text(self.month), self._turn)
        note = tr("A day counts when you finish its daily of any game, or a round of its cup.")
        height = canvas.paragraph_height(note, SMALL, inner.w)
        canvas.paragraph(note, inner.foot(height), SMALL, "muted")
        room = inner.top(inner.h - height - 8).below(chooser.bottom - inner.y + 10)
        draw_month(ui, room, self.month, self.played, self.day, self.show)

    def _toggle(self) -> None:
        self.shows_calendar = not self.shows_calendar

    def _turn(self, by: int) -> None:
        month = (self.month + datetime.timedelta(days=15 + 30 * by)).replace(day=1)
        self.month = month if _EARLIEST <= month <= self.today else self.month

    def _open_cup(self) -> None:
        self.tick()
        self.app.present(daily_cup(self.day))

    def _play(self, game: Game) -> None:
        """Play the day's daily, resuming an unfinished attempt: the first, if that is there."""
        self.tick()
        start = daily_start(game, self.day)
        begun = [save for save in Slot(game).unfinished() if save.heading.world == start.world_key]
        if begun:
            best = max(begun, key=lambda save: seen.is_first_attempt(start, save.heading.notes))
            resume(self.app, game, best.path)
        else:
            with_lesson(self.app, start, lambda: self.app.play(Playthrough(start)))
