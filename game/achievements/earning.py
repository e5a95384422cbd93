"""Judging a recorded run, and keeping what it earned."""

from collections.abc import Generator

from components.events import Event
from components.faults import BadInput
from game.catalog import Game
from game.challenges.verifying import Disagreement, replay
from game.codes.challenge_codes import find_challenge
from game.playthrough import Playthrough
from game.ranking.records import can_be_a_best, records_of
from game.storage import scores
from game.storage.database import select, transaction
from game.storage.scores import Row
from systems.records import Achievement, Played


def earned(game: Game) -> dict[str, str]:
    """The date of each achievement that the player has, by id. Resetting scores keeps them."""
    return dict(select("SELECT id, date FROM achievements WHERE game = ?", game.name))


def judge_new_runs(game: Game, only: str = "") -> Generator[float, None, list[Achievement]]:
    """Replay the runs that are not judged yet, or `only` that one. Returns what is newly earned."""
    query = (
        "SELECT run FROM scores WHERE game = ? AND NOT judged AND NOT deleted AND ? IN ('', run)"
    )
    rows = scores.rows_by_id([run for (run,) in select(query, game.name, only)])
    before = earned(game)
    new: dict[str, Achievement] = {}
    for done, row in enumerate(rows):
        judging = judge(game, row)
        try:
            while True:
                yield (done + next(judging)) / len(rows)
        except StopIteration as end:
            achievements, cause = end.value
        _keep(row, achievements, cause)
        new |= {each.id: each for each in achievements if each.id not in before}
    return list(new.values())


def judge(game: Game, row: Row) -> Generator[float, None, tuple[list[Achievement], str]]:
    """Replay a run, yielding progress. Returns its achievements, and a sentence on its end."""
    if row.cause and not can_be_a_best(row):
        return [], row.cause
    events: list[Event] = []
    try:
        if not (claim := find_challenge(row.challenge or "")):
            return [], row.cause
        run = Playthrough(claim.start)
        for done in replay(claim, run):
            events += run.world.events
            yield done
    except (BadInput, Disagreement):
        return [], row.cause
    outcome = scores.row_of(run)
    played = Played(outcome, [entry.move for entry in claim.log], events)
    possible = records_of(game).achievements if can_be_a_best(outcome) else ()
    fair = (each for each in possible if not (each.needs_first_sight and row.repeat))
    return [each for each in fair if each.is_earned(played)], run.cause


def _keep(row: Row, achievements: list[Achievement], cause: str) -> None:
    with transaction() as database:
        won = [(row.game, each.id, row.date) for each in achievements]
        database.executemany("INSERT OR IGNORE INTO achievements VALUES (?, ?, ?)", won)
        database.execute("UPDATE scores SET judged = 1, cause = ? WHERE run = ?", (cause, row.run))
