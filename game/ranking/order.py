"""Sort keys that rank the runs of one world."""

from components.play import Status
from game.catalog import GAMES
from game.storage.scores import Row
from systems.ranking import by_score


def standing_of(row: Row) -> tuple[float, str]:
    """How good a run is by its game's own measure, higher being better, and that as text."""
    game = next((game for game in GAMES if game.name == row.game), None)
    return game.rules.standing(row) if game else by_score(row)


def rank_key(row: Row) -> tuple[bool, float, int]:
    return order_of(row.status, standing_of(row)[0], row.ms)


def order_of(status: Status, standing: float, ms: int) -> tuple[bool, float, int]:
    """A sort key, higher being better: a win, then the game's measure, then a win's time."""
    has_won = status == "won"
    return has_won, standing, -ms * has_won
