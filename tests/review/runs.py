"""Small runs with known mistakes."""

from tests.benchmarks.review_players import rated
from tests.playing import play

# Opening 0 0 shows a column of 1s. They prove a mine at 2 1, and that 2 0 and 2 2 are safe.
FIELD = "....*\n..*..\n....*"
# The last two cells are an even chance.
COIN = "..*\n..."


def last(run):
    return rated(run)[-1].rating


def mines_with_a_guess():
    """Its second move is a needless guess that lives. The run is then lost on a certain mine."""
    return play("mines", "open 0 0; open 3 1; open 2 0; open 2 1", board=FIELD)
