"""The player's first attempts at one game's dailies."""

import datetime

from game.catalog import Game
from game.dailies import daily_start, date_of, streaks, today
from game.playthrough import Playthrough
from game.storage import scores, seen


class DailyRecord:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.results: dict[datetime.date, scores.Row] = {}
        for row in scores.rows(game.name, with_deleted=True):
            if row.status != "playing" and not row.repeat and (day := date_of(game, row.world)):
                self.results[day] = row

    def streaks(self) -> tuple[int, int]:
        """The current and longest streaks of dailies begun on their day and finished first try."""
        on_time = [
            day
            for day, row in self.results.items()
            if str(day) in (row.date[:10], seen.first_shown(daily_start(self.game, day))[:10])
        ]
        return streaks(on_time, today())


def daily_line(run: Playthrough) -> str:
    """`Daily 2026-12-25, streak 3` for a run of a daily, and nothing for any other."""
    if not (day := date_of(run.game, run.start.world_key)):
        return ""
    return f"Daily {day}, streak {DailyRecord(run.game).streaks()[0]}"
