"""Verifying a run that the club sent, and making the member's own runs count on this device."""

from typing import NamedTuple

from msgspec import structs

from components.faults import BadInput
from components.words import tr
from game.club.checking import Replayed, ending_time, replayed
from game.club.client.outbox import ADOPTED
from game.club.protocol import Entry
from game.cup.progress import finish_round
from game.friends.runs import SharedRun, Verified, verified
from game.storage import scores, seen
from game.storage.database import select, transaction

_SAME_RESULT = """
SELECT run FROM scores WHERE game = ? AND world = ? AND moves = ? AND score = ?
    AND abs(ms - ?) <= 100 AND (status = 'playing') = ?
ORDER BY rowid
"""
_RIVAL_RESULTS = """
SELECT run FROM scores WHERE game = ? AND world = ? AND NOT repeat AND run != ? AND date >= ?
"""


class Taken(NamedTuple):
    verified: Verified
    has_displaced: bool  # a result that this device had for the same world no longer counts


def take(entry: Entry, is_own: bool, since: str) -> Taken:
    """Verify one run, in a process of its own. BadInput says why it is false."""
    found, *more = replayed(entry)
    if more:
        raise BadInput(tr("It holds several runs, where one was expected."))
    checked = verified(*found)
    return Taken(checked, is_own and _adopt(found, checked.run, ending_time(entry), since))


def is_played_here(run: SharedRun) -> bool:
    """Whether this device already has this very result, in its cup if it has one."""
    same = _same_results(run)
    if not run.cup:
        return bool(same)
    query = "SELECT run FROM cup_rounds WHERE cup = ? AND number = ?"
    return any(id in same for (id,) in select(query, run.cup, run.number))


def _same_results(run: SharedRun) -> list[str]:
    outline = run.game, run.world, run.moves, run.score, run.ms, run.status == "playing"
    return [id for (id,) in select(_SAME_RESULT, *outline)]


def _adopt(found: Replayed, shared: SharedRun, ended: str, since: str) -> bool:
    """File a run from another device as played here. True if it displaces a result."""
    if is_played_here(shared):
        return False
    claim, run, part = found
    seen.note_watched(claim.start)
    id = next(iter(_same_results(shared)), ADOPTED + shared.id).removesuffix(" early")
    row = structs.replace(scores.row_of(run, claim.name), run=id, date=ended)
    rivals = select(_RIVAL_RESULTS, row.game, row.world, id, since)
    has_displaced = bool(rivals) and (bool(part) or row.status != "playing")
    with transaction() as database:
        if has_displaced:
            database.executemany("UPDATE scores SET repeat = 1 WHERE run = ?", rivals)
            database.executemany("DELETE FROM shared_runs WHERE own AND id = ?", rivals)
        if part:
            displace = "DELETE FROM cup_rounds WHERE cup = ? AND number = ?"
            database.execute(displace, (part.cup.code, part.number))
    if part:
        finish_round(part.cup, part.number, row)
    else:
        scores.record(row)
    return has_displaced
