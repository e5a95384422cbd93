"""The recorded runs that the ladder and the codex count."""

from components.faults import MachineFault
from game.ranking.records import can_be_a_best
from game.storage.scores import Row, rows


def counted_runs() -> list[Row]:
    """The dungeon's runs that had no undo, hint or board file."""
    try:
        return [row for row in rows("dungeon") if can_be_a_best(row)]
    except MachineFault:  # the scores screen reports it
        return []
