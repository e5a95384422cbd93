"""The player's one streak: days on which they finished a daily or a cup's round of that day."""

import datetime

from game.cup.cups import open_cup
from game.dailies import date_of_seed, streaks, today
from game.storage import seen
from game.storage.database import select

# A daily has a date for its seed and no option set, which is to say no comma in its world's key.
_DAILIES = """
SELECT game, substr(world, 1, 8), substr(date, 1, 10), repeat FROM scores
WHERE status != 'playing' AND world GLOB '2[01][0-9][0-9][01][0-9][0-3][0-9] *'
AND world NOT LIKE '%,%'
"""
_ROUNDS = "SELECT DISTINCT cup, substr(date, 1, 10) FROM cup_rounds"


def days_played() -> set[datetime.date]:
    """The days that count for the streak. A first attempt begun on its day may end later."""
    days = set()
    for game, seed, finished, is_repeat in select(_DAILIES):
        day = date_of_seed(int(seed))
        if not day or day in days:
            continue
        if finished == str(day) or (not is_repeat and seen.first_day(game, seed) == str(day)):
            days.add(day)
    rounds = ((open_cup(code).date, finished) for code, finished in select(_ROUNDS))
    return days | {day for day, finished in rounds if day and finished == str(day)}


def streak() -> int:
    """How many days in a row have counted, up to today or yesterday."""
    return streaks(days_played(), today())[0]
