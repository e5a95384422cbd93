"""Dailies, which are one world of each game for each UTC date, and the clock that dates them."""

import datetime
from collections.abc import Collection, Mapping
from time import time

from msgspec import structs

from game.catalog import Game
from game.start import Start, new_start

# By game: the date of the first daily with its second generator, its third and so on.
GENERATORS_SINCE: dict[str, tuple[datetime.date, ...]] = {
    "dungeon": (datetime.date(2027, 1, 11),),
}
# The same for the revisions of its rules.
REVISIONS_SINCE: dict[str, tuple[datetime.date, ...]] = {
    "adventure": (datetime.date(2027, 2, 1),),
}
_DAY = datetime.timedelta(days=1)
_YEARS = range(2000, 2200)  # any other seed that reads as a date does so by chance


def now() -> datetime.datetime:
    """The time in UTC. Every date that is stored or shown comes from here."""
    return datetime.datetime.fromtimestamp(time(), datetime.UTC)


def today() -> datetime.date:
    return now().date()


def timestamp() -> str:
    return now().isoformat(timespec="seconds")


def until_tomorrow() -> datetime.timedelta:
    moment = now()
    return moment.replace(hour=0, minute=0, second=0, microsecond=0) + _DAY - moment


def seed_of_date(date: datetime.date) -> int:
    return date.year * 10_000 + date.month * 100 + date.day


def date_of_seed(seed: int) -> datetime.date | None:
    try:
        date = datetime.date(seed // 10_000, seed // 100 % 100, seed % 100)
    except (ValueError, OverflowError):
        return None
    return date if date.year in _YEARS else None


def daily_start(
    game: Game, date: datetime.date, options: Mapping[str, object] | None = None
) -> Start:
    start = new_start(game, seed_of_date(date), options)
    generator, revision = (
        1 + sum(since <= date for since in dates.get(game.name, ()))
        for dates in (GENERATORS_SINCE, REVISIONS_SINCE)
    )
    return structs.replace(start, generator=generator, revision=revision)


def date_of(game: Game, world: str) -> datetime.date | None:
    """The date whose daily has this `Start.world_key`, if any."""
    seed = world.partition(" ")[0]
    date = date_of_seed(int(seed)) if seed.isdigit() else None
    return date if date and daily_start(game, date).world_key == world else None


def streaks(days: Collection[datetime.date], last: datetime.date) -> tuple[int, int]:
    """The streak that reaches the `last` day or the one before it, and the longest streak."""
    lengths: dict[datetime.date, int] = {}
    for day in sorted(days):
        lengths[day] = lengths.get(day - _DAY, 0) + 1
    return lengths.get(last, lengths.get(last - _DAY, 0)), max(lengths.values(), default=0)
