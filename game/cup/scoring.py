"""One scale for every round. A win at par is 100, and twice par or worse is 50."""

from components.durations import clock_text
from components.plurals import counted
from game.cup.rounds import Round
from game.storage.scores import Row

PAR, LEAST_FOR_A_WIN, MOST = 100, 50, 150


def points_of(round: Round, row: Row) -> int:
    """A round's points, from 0 to 150. A loss gets under 50, and an aided win 50 at most."""
    if row.status != "won":
        reached, wanted = round.reached(row)
        return (LEAST_FOR_A_WIN - 1) * max(0, min(reached, wanted)) // wanted
    if round.measure == "points":  # merely lasting earns nothing
        most = LEAST_FOR_A_WIN if row.assisted or row.repeat else MOST
        return min(most, PAR * row.score // round.par)
    if row.assisted or row.repeat:
        return LEAST_FOR_A_WIN
    return max(LEAST_FOR_A_WIN, min(MOST, PAR * round.par // max(1, _measured(round, row))))


def result_of(round: Round, row: Row) -> str:
    if row.status == "won":
        return _as_text(round, _measured(round, row))
    reached, wanted = round.reached(row)
    return f"{100 * reached // wanted}% of the way" if row.status == "lost" else "given up"


def par_text(round: Round) -> str:
    return f"par {_as_text(round, round.par)}"


def _measured(round: Round, row: Row) -> int:
    """The run's amount of the round's measure. Times are rounded as a challenge rounds them."""
    seconds = (row.ms + 50) // 1000
    amounts = {"seconds": seconds, "moves": row.moves, "attempts": row.moves // 2}
    return amounts.get(round.measure, row.score)


def _as_text(round: Round, amount: int) -> str:
    if round.measure == "seconds":
        return clock_text(1000 * amount)
    return counted(amount, round.measure.removesuffix("s"))
