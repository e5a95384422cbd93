"""Seasons: calendar months of daily cups, the table of a year, and past champions."""

from collections.abc import Iterable
from typing import NamedTuple

from game.cup.cups import open_cup
from game.friends.tables import CupTotal

BEST_OF = 20  # daily cups in a season, so that a missed day is no disaster


class SeasonTotal(NamedTuple):
    player: str
    name: str
    points: int
    cups: int  # that count


class Season(NamedTuple):
    month: str  # as 2027-01
    totals: list[SeasonTotal]  # the highest first

    @property
    def leaders(self) -> list[SeasonTotal]:
        """Those with the most points, if any were scored. When the month is over, its champions."""
        return [total for total in self.totals if total.points == self.totals[0].points > 0]


def seasons_of(totals: Iterable[CupTotal]) -> list[Season]:
    """Each month's table, the earliest first. It counts daily cups finished on their day."""
    months: dict[str, dict[str, list[CupTotal]]] = {}
    for total in totals:
        if total.is_finished and not total.is_practice and (date := open_cup(total.cup).date):
            months.setdefault(str(date)[:7], {}).setdefault(total.player, []).append(total)
    return [Season(month, _ranked(map(_best, months[month].values()))) for month in sorted(months)]


def season_points(cups: Iterable[int]) -> tuple[int, int]:
    """A season's points from those of one player's daily cups, and how many of the cups count."""
    best = sorted(cups, reverse=True)[:BEST_OF]
    return sum(best), len(best)


def year_table(seasons: Iterable[Season], year: int) -> list[SeasonTotal]:
    """Each player's seasons of a year, added up, the highest first."""
    table: dict[str, SeasonTotal] = {}
    for total in (t for s in seasons if s.month.startswith(f"{year}-") for t in s.totals):
        _, _, points, cups = table.get(total.player, (total.player, total.name, 0, 0))
        table[total.player] = total._replace(points=points + total.points, cups=cups + total.cups)
    return _ranked(table.values())


def champions(seasons: Iterable[Season], this_month: str) -> dict[str, list[SeasonTotal]]:
    """The winners of each season that is over, by its month. A tie shares the title."""
    return {s.month: s.leaders for s in seasons if s.month < this_month and s.leaders}


def _best(cups: list[CupTotal]) -> SeasonTotal:
    return SeasonTotal(cups[0].player, cups[0].name, *season_points(cup.points for cup in cups))


def _ranked(totals: Iterable[SeasonTotal]) -> list[SeasonTotal]:
    return sorted(totals, key=lambda total: (-total.points, total.player))
