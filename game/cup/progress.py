"""Beginning and recording the player's rounds of cups. A round's first ending stands."""

import datetime
from typing import NamedTuple

from components.faults import BadInput
from components.play import Status
from game.cup.cups import ROUNDS, Cup, open_cup
from game.cup.scoring import points_of, result_of
from game.dailies import timestamp
from game.playthrough import CUP_NOTE, UNAIDED_NOTE, Playthrough
from game.storage import scores
from game.storage.database import execute, select

_GRACE = datetime.timedelta(hours=1)  # in which a cup that was begun on its day may be finished


class Finished(NamedTuple):
    points: int
    status: Status  # "playing" for one that was given up
    result: str
    assisted: bool
    repeat: bool
    challenge: str | None


def begin_round(cup: Cup, number: int) -> Playthrough:
    return as_round(Playthrough(cup.start(number)), cup, number)


def note_of(cup: Cup, number: int) -> str:
    """What a run keeps in its notes to say which round it is."""
    return f"{cup.code} {number}"


def as_round(run: Playthrough, cup: Cup, number: int) -> Playthrough:
    run.notes |= {CUP_NOTE: note_of(cup, number), UNAIDED_NOTE: "yes"}
    return run


def round_of(run: Playthrough) -> tuple[Cup, int] | None:
    """The cup that a run is a round of, and the round's number from 0."""
    code, _, number = run.notes.get(CUP_NOTE, "").partition(" ")
    try:
        cup = open_cup(code) if code else None
        return (cup, int(number)) if cup and cup.start(int(number)) == run.start else None
    except (BadInput, ValueError, IndexError):  # a save opens even if this part of it does not
        return None


def finish_round(cup: Cup, number: int, row: scores.Row) -> None:
    """Record a round's score and its points. Only its first ending is kept."""
    row, round = scores.record(row), cup.rounds[number]
    execute(
        "INSERT OR IGNORE INTO cup_rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(cup.code, number, row.run, row.date, points_of(round, row), row.status),
        *(result_of(round, row), row.assisted, row.repeat, row.challenge),
    )


def finished_rounds(cup: Cup) -> list[Finished]:
    """The rounds of this cup that the player has finished, in order."""
    query = f"SELECT {', '.join(Finished._fields)} FROM cup_rounds WHERE cup = ? ORDER BY number"
    return list(map(Finished._make, select(query, cup.code)))


def is_practice(cup: Cup) -> bool:
    """Whether the player's rounds of a daily cup are on another day than its own.

    A cup that is not yet finished is judged as if its next round ended now.
    """
    query = "SELECT date FROM cup_rounds WHERE cup = ? ORDER BY number"
    dates = [date for (date,) in select(query, cup.code)] + [timestamp()]
    return is_off_its_day(cup, dates[0], dates[:ROUNDS][-1])


def is_off_its_day(cup: Cup, first: str, last: str) -> bool:
    """Whether a daily cup is practice, given when its first and its last round ended."""
    day = str(cup.date)
    latest = datetime.datetime.fromisoformat(last) - _GRACE
    return bool(cup.date) and (first[:10] != day or str(latest.date()) > day)


def begun_cups() -> list[Cup]:
    """The cups in which the player has finished a round, the latest first."""
    query = "SELECT cup FROM cup_rounds GROUP BY cup ORDER BY max(rowid) DESC"
    return [open_cup(code) for (code,) in select(query)]
