"""Restoring the player's cups from a chat, as on a new computer."""

import datetime

from components.words import tr
from game.cup.cups import open_cup
from game.cup.scoring import amount_text, measured
from game.friends.runs import SharedRun
from game.names import OwnNames, name_key
from game.storage.database import select, transaction

_NOT_PLAYED_HERE = f"""
SELECT {", ".join(SharedRun._fields)} FROM shared_runs
WHERE cup != '' AND NOT own AND NOT removed AND name = ?
    AND (cup, number) NOT IN (SELECT cup, number FROM cup_rounds)
ORDER BY practice, repeat, rowid
"""
_REMOVED = "run IN (SELECT id FROM shared_runs WHERE removed AND NOT own)"
_RESTORE = """
INSERT OR IGNORE INTO cup_rounds
SELECT cup, number, id, ?, points, status, ?, assisted, repeat, challenge
FROM shared_runs JOIN shared_details USING (id) WHERE id = ?
"""


def restore_own_cups(me: OwnNames) -> int:
    """Take the rounds that came under the player's name as theirs. Returns the count of cups.

    Their worlds count as seen. A round that was played on this computer stands, and one that the
    player has removed from the standings is taken back.
    """
    if select(f"SELECT 1 FROM cup_rounds WHERE {_REMOVED} LIMIT 1"):
        with transaction() as database:
            database.execute(f"DELETE FROM cup_rounds WHERE {_REMOVED}")
    keys = {name_key(me.current), *me.former}
    names = [
        name
        for (name,) in select("SELECT DISTINCT name FROM shared_runs")
        if name_key(name) in keys
    ]
    runs = (SharedRun._make(row) for name in names for row in select(_NOT_PLAYED_HERE, name))
    if own := [run for run in runs if me.holds(run.name, run.day)]:
        with transaction() as database:
            database.executemany(_RESTORE, [(_ended(r), _result(r), r.id) for r in own])
            sights = [(run.game, run.world, run.id, _ended(run)) for run in own]
            database.executemany("INSERT OR IGNORE INTO first_sights VALUES (?, ?, ?, ?)", sights)
    return len({run.cup for run in own})


def _ended(run: SharedRun) -> str:
    """A time for a round, as its code holds none: on the cup's day, unless it was practice."""
    day = datetime.date.fromisoformat(run.day) + datetime.timedelta(days=run.practice)
    return f"{day}T12:00:00+00:00"


def _result(run: SharedRun) -> str:
    if run.status != "won":
        return tr("lost") if run.status == "lost" else tr("given up")
    round = open_cup(run.cup).rounds[run.number]
    return amount_text(round, measured(round, run))
