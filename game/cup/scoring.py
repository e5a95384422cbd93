"""A round's points, on one scale: a win at par is 100, and one at twice par or worse is 50."""

from typing import Protocol

from components.durations import clock_text
from components.words import tr, tr_count
from game.cup.rounds import Round
from game.storage.scores import Row

PAR, LEAST_FOR_A_WIN, MOST = 100, 50, 150


class Effort(Protocol):
    """What a round can be measured by. A row of the scores is one, and so is a shared run."""

    @property
    def score(self) -> int: ...
    @property
    def ms(self) -> int: ...
    @property
    def moves(self) -> int: ...


def points_of(round: Round, row: Row) -> int:
    """A round's points, from 0 to 150. A loss gets under 50, and a world seen before 50 at most.

    A run that had help gets nothing, or 50 at most in a cup of the first generator.
    """
    if row.assisted and round.generator > 1:
        return 0
    points = _unaided_points(round, row)
    return min(points, LEAST_FOR_A_WIN) if row.assisted or row.repeat else points


def result_of(round: Round, row: Row) -> str:
    if row.status == "won":
        return amount_text(round, measured(round, row))
    reached, wanted = round.reached(row)
    if row.status == "lost":
        return tr("{percent}% of the way", percent=100 * reached // wanted)
    return tr("given up")


def par_text(round: Round) -> str:
    return tr("par {par}", par=amount_text(round, round.par))


def measured(round: Round, run: Effort) -> int:
    """The run's amount of the round's measure. Times are rounded as a challenge rounds them."""
    seconds = (run.ms + 50) // 1000
    amounts = {"seconds": seconds, "moves": run.moves, "attempts": run.moves // 2}
    return amounts.get(round.measure, run.score)


def amount_text(round: Round, amount: int) -> str:
    if round.measure == "seconds":
        return clock_text(1000 * amount)
    if round.measure == "moves":
        return tr_count("{count} move", "{count} moves", amount)
    if round.measure == "attempts":
        return tr_count("{count} attempt", "{count} attempts", amount)
    return tr_count("{count} point", "{count} points", amount)


def points_of_a_win(round: Round, amount: int) -> int:
    """What an unaided first attempt earns by winning with this amount of the round's measure."""
    if round.measure != "points":
        return max(LEAST_FOR_A_WIN, min(MOST, PAR * round.par // max(1, amount)))
    least = 0 if round.game == "chase" else LEAST_FOR_A_WIN  # merely lasting a rush earns nothing
    return max(least, min(MOST, PAR * amount // round.par))


def _unaided_points(round: Round, row: Row) -> int:
    if row.status == "won":
        return points_of_a_win(round, measured(round, row))
    reached, wanted = round.reached(row)
    return (LEAST_FOR_A_WIN - 1) * max(0, min(reached, wanted)) // wanted
