"""The columns of a game's score table, and its modes."""

import datetime
from collections.abc import Callable
from typing import Any, NamedTuple

from components.durations import clock_text
from components.words import date_text, joined, tr, tr_as
from game.catalog import Game
from game.ranking.order import rank_key, standing_of
from game.ranking.records import records_of, with_all_options
from game.ranking.results import marks_of
from game.storage.scores import Row
from game.ui.playing.view import View
from game.ui.widgets.table import Heading
from systems import records


class Column(NamedTuple):
    heading: Heading
    text: Callable[[Row], str]
    order: Callable[[Row], Any]  # the first click puts the least first


def columns_of(game: Game, rows: list[Row]) -> list[Column]:
    """The score table's columns, with those of the game's own that any row has a value in."""
    own = [c for c in records_of(game).columns if any(c.value(row) is not None for row in rows)]
    return [
        Column(Heading(tr("Result"), 1.7, "amber"), lambda row: standing_of(row)[1], _best_first),
        Column(
            Heading(tr("Name"), 1.3, "text", is_minor=True),
            lambda r: r.name,
            lambda r: (not r.name, r.name.lower()),
        ),
        *map(_game_column, own),
        Column(
            Heading(tr("Time"), 0.9, is_minor=True),
            lambda row: clock_text(row.ms),
            lambda row: row.ms,
        ),
        Column(Heading(tr("Date"), 1.2), _day, lambda row: -_moment(row).timestamp()),
        Column(Heading(tr("Marks"), 1.5), _marks, _marks),
    ]


def by_mode(rows: list[Row], view: type[View]) -> dict[str, list[Row]]:
    """Group runs by their options, under names that tell the groups apart."""
    named: dict[str, dict[tuple[tuple[str, object], ...], list[Row]]] = {}
    for row in rows:
        whole = with_all_options(row)
        name = joined(
            [view.mode_of(whole) or tr("standard"), tr("from a file") * (not row.is_generated)],
            ", ",
        )
        named.setdefault(name, {}).setdefault(tuple(whole.options.items()), []).append(row)
    modes = {}
    for name, variants in sorted(named.items()):
        for options, its_rows in variants.items():
            own = [option for option in options if any(option not in other for other in variants)]
            modes[joined([name, *(f"{option} {value}" for option, value in own)], ", ")] = its_rows
    return modes


def _game_column(column: records.Column) -> Column:
    def text(row: Row) -> str:
        value = column.value(row)
        return "" if value is None else column.text.format(value)

    def order(row: Row) -> tuple[bool, Any]:
        if (value := column.value(row)) is None:
            return True, 0
        return False, value if isinstance(value, str) or column.less_is_better else -value

    return Column(Heading(column.title, column.width, "text", is_minor=True), text, order)


def _best_first(row: Row) -> tuple[float, ...]:
    return row.assisted, *(-part for part in rank_key(row))


def _moment(row: Row) -> datetime.datetime:
    return datetime.datetime.fromisoformat(row.date)


def _day(row: Row) -> str:
    return date_text(_moment(row).astimezone().date())


def _marks(row: Row) -> str:
    early = tr_as("of a score that was saved before the end", "early") * (row.status == "playing")
    board = tr_as("of a run on a board from a file", "board") * (not row.is_generated)
    return joined([marks_of(row.assisted, row.repeat), early, board], ", ")
