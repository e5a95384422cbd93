"""A game's own records, and which recorded runs may be compared."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from msgspec import structs

from game.catalog import Game, find_game
from game.start.options import describe
from game.storage.scores import Row
from systems.records import Records


@cache
def records_of(game: Game) -> Records:
    module = f"systems.{game.package}.records"
    records: Records = import_module(module).RECORDS if find_spec(module) else Records()
    return records


def with_all_options(row: Row) -> Row:
    """The row with defaults filled in for options added since it was recorded."""
    defaults = {option.name: option.default for option in describe(find_game(row.game))}
    return structs.replace(row, options=defaults | row.options)


def can_be_a_best(row: Row) -> bool:
    return row.moves > 0 and not row.assisted and row.is_generated


def candidates_for_best(rows: Iterable[Row], options: Mapping[str, Any]) -> list[Row]:
    """The runs that were unaided, on a generated world, and had these options."""
    return [r for r in rows if can_be_a_best(r) and with_all_options(r).options == options]
