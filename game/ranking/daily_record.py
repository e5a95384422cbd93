"""The player's first attempts at one game's dailies."""

import datetime

from game.catalog import Game
from game.dailies import date_of, streaks, today
from game.playthrough import Playthrough
from game.storage import scores


class DailyRecord:
    def __init__(self, game: Game) -> None:
        self.begun: dict[datetime.date, str] = {}  # when each was first played or watched
        self.results: dict[datetime.date, scores.Row] = {}
        days = {}
        for world, when in scores.first_sights(game.name).items():
            if day := date_of(game, world):
                days[world], self.begun[day] = day, when
        for row in scores.rows(game.name, with_deleted=True) if days else ():
            if row.world in days and row.status != "playing" and not row.repeat:
                self.results[days[row.world]] = row

    def streaks(self) -> tuple[int, int]:
        """The current and longest streaks of dailies begun on their day and finished first try."""
        on_time = [day for day in self.results if self.begun[day].startswith(day.isoformat())]
        return streaks(on_time, today())


def daily_line(run: Playthrough) -> str:
    """`Daily 2026-12-25, streak 3` for a run of a daily, and nothing for any other."""
    if not (day := date_of(run.game, run.start.world_key)):
        return ""
    return f"Daily {day}, streak {DailyRecord(run.game).streaks()[0]}"
