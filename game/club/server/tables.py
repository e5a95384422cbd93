"""The club's runs, as the tables of `game.friends`. A season's totals are kept ready."""

import sqlite3

import msgspec

from game.club.server.store import Store
from game.friends.runs import SharedRun
from game.friends.seasons import Season, SeasonTotal, seasons_of
from game.friends.tables import cup_totals

_RUNS = """
SELECT runs.id, name, record FROM runs JOIN members ON member = members.id
WHERE NOT removed AND {} ORDER BY runs.revision
"""
_SEASONS = """
SELECT month, name_key, name, points, cups FROM seasons JOIN members ON member = id
ORDER BY month, points DESC, name_key
"""


def runs_of_day(store: Store, day: str) -> list[SharedRun]:
    return _runs(store, "day = ?", day)


def runs_of_cup(store: Store, cup: str) -> list[SharedRun]:
    return _runs(store, "cup = ?", cup)


def runs_of_member(
    store: Store, member: int, first_day: str = "", last_day: str = "9999"
) -> list[SharedRun]:
    return _runs(store, "member = ? AND day BETWEEN ? AND ?", member, first_day, last_day)


def seasons(store: Store) -> list[Season]:
    """Every month's table, the earliest first."""
    months: dict[str, list[SeasonTotal]] = {}
    for month, *total in store.select(_SEASONS):
        months.setdefault(month, []).append(SeasonTotal(*total))
    return [Season(*each) for each in months.items()]


def count_season(store: Store, database: sqlite3.Connection, member: int, month: str) -> None:
    """Work out one member's total for a month again."""
    database.execute("DELETE FROM seasons WHERE month = ? AND member = ?", (month, member))
    runs = runs_of_member(store, member, f"{month}-01", f"{month}-31")
    for _, (total,) in seasons_of(cup_totals(runs)):
        database.execute(
            "INSERT INTO seasons VALUES (?, ?, ?, ?)", (month, member, total.points, total.cups)
        )


def _runs(store: Store, condition: str, *values: object) -> list[SharedRun]:
    """The runs that meet an SQL condition, with the club's ids and their members' present names."""
    return [
        SharedRun(**msgspec.json.decode(record)["run"] | {"id": id, "name": name})
        for id, name, record in store.select(_RUNS.format(condition), *values)
    ]
