"""Friends' verified runs, and the player's own on the same worlds."""

from collections.abc import Iterable, Sequence

from game import __version__
from game.codes.challenge_codes import Claim, find_challenge
from game.cup.cups import open_cup
from game.cup.progress import is_off_its_day
from game.friends.checking import Checked
from game.friends.runs import Details, Part, SharedRun, Verified, shared_run
from game.names import OwnNames, name_key
from game.storage import scores
from game.storage.database import execute, select, transaction

_COLUMNS = ", ".join(SharedRun._fields)
_KEEP = f"""
INSERT INTO shared_runs ({_COLUMNS}) VALUES ({", ".join("?" * len(SharedRun._fields))})
ON CONFLICT DO UPDATE SET cup = excluded.cup, points = excluded.points, day = excluded.day,
    number = excluded.number, practice = excluded.practice AND (practice OR cup = '')
WHERE excluded.cup != ''
"""
_OWN_NOT_YET_COPIED = """
SELECT run, cup, points, number, cup_rounds.date, (
    SELECT min(date) FROM cup_rounds AS its WHERE its.cup = cup_rounds.cup
) FROM scores LEFT JOIN cup_rounds USING (run)
WHERE NOT deleted AND run NOT IN (SELECT id FROM shared_runs WHERE own) AND (
    cup IS NOT NULL
    OR scores.status != 'playing' AND (game, world) IN (SELECT game, world FROM shared_runs)
)
"""
_OWN_SINCE_DELETED = "own AND id NOT IN (SELECT run FROM scores WHERE NOT deleted)"


def known_codes() -> dict[str, str]:
    """Why each checked code was refused, or "", by digest. Older versions' refusals lapse."""
    query = "SELECT digest, problem FROM pasted_codes WHERE problem = '' OR version = ?"
    return dict(select(query, __version__))


def keep(checked: Sequence[Checked]) -> int:
    """Store checked codes and their runs, and return how many runs are new.

    A run that the player removed stays removed.
    """
    if not checked:
        return 0
    new = _insert([run for each in checked for run in each.runs])
    with transaction() as database:
        codes = [(each.digest, __version__, each.problem) for each in checked]
        database.executemany("REPLACE INTO pasted_codes VALUES (?, ?, ?)", codes)
    return new


def keep_one(verified: Verified) -> None:
    """Store a challenge that was opened by itself. It comes back if it had been removed."""
    _insert([verified])
    execute("UPDATE shared_runs SET removed = 0 WHERE id = ?", verified.run.id)


def remove(id: str) -> None:
    execute("UPDATE shared_runs SET removed = 1 WHERE id = ?", id)


def shared_worlds() -> set[tuple[str, str]]:
    return set(select("SELECT game, world FROM shared_runs WHERE NOT removed"))


def all_runs(me: OwnNames) -> list[SharedRun]:
    return _runs(me, "")


def runs_on(game: str, world: str, me: OwnNames) -> list[SharedRun]:
    return _runs(me, "AND game = ? AND world = ?", game, world)


def runs_of_cup(cup: str, me: OwnNames) -> list[SharedRun]:
    return _runs(me, "AND cup = ?", cup)


def runs_of_cups(me: OwnNames) -> list[SharedRun]:
    return _runs(me, "AND cup != ''")


def runs_outside_cups(me: OwnNames) -> list[SharedRun]:
    """Every run on a world that someone has played other than as a round of a cup."""
    worlds = "SELECT game, world FROM shared_runs WHERE cup = '' AND NOT removed"
    return _runs(me, f"AND (game, world) IN ({worlds})")


def pasted_among(runs: Iterable[SharedRun]) -> list[SharedRun]:
    """Those of the runs that were not played on this computer."""
    return [
        run for run in runs if select("SELECT 1 FROM shared_runs WHERE id = ? AND NOT own", run.id)
    ]


def details_of(id: str) -> Details:
    (found,) = select("SELECT code, words, challenge FROM shared_details WHERE id = ?", id)
    return Details(*found)


def claim_of_shared(run: SharedRun) -> Claim | None:
    return find_challenge(details_of(run.id).challenge)


def _insert(runs: Sequence[Verified]) -> int:
    with transaction() as database:
        database.executemany(_KEEP, [each.run for each in runs])
        details = [(each.run.id, *each.details) for each in runs]
        statement = "INSERT OR IGNORE INTO shared_details VALUES (?, ?, ?, ?)"
        return max(0, database.executemany(statement, details).rowcount)


def _runs(me: OwnNames, condition: str, *values: str) -> list[SharedRun]:
    """The stored runs that meet an SQL condition, without chat copies of the player's own."""
    _copy_own_runs()
    query = f"SELECT {_COLUMNS} FROM shared_runs WHERE NOT removed {condition} ORDER BY rowid"
    runs = list(map(SharedRun._make, select(query, *values)))
    own = {_outline(run): run.name for run in runs if run.own}
    own_worlds, kept = {outline[0] for outline in own}, []
    for run in runs:
        is_mine = me.holds(run.name, run.day)
        echoed = own.get(_outline(run)) if run.world in own_worlds and not run.own else None
        was_mine = is_mine or name_key(run.name) in me.former
        if echoed is None or not (was_mine or run.name in ("", echoed)):
            kept.append(run._replace(own=True) if is_mine else run)
    return kept


def _outline(run: SharedRun) -> tuple[str, str, int, int, int]:
    return run.world, run.game, run.score, run.moves, (run.ms + 50) // 100


def _copy_own_runs() -> None:
    """Bring the copies of the player's own scores among the shared runs up to date."""
    if select(f"SELECT 1 FROM shared_runs WHERE {_OWN_SINCE_DELETED} LIMIT 1"):
        ids = f"SELECT id FROM shared_runs WHERE {_OWN_SINCE_DELETED}"
        execute(f"DELETE FROM shared_details WHERE id IN ({ids})")
        execute(f"DELETE FROM shared_runs WHERE {_OWN_SINCE_DELETED}")
    rounds = {found[0]: found for found in select(_OWN_NOT_YET_COPIED)}
    copies = []
    for row in scores.rows_by_id(list(rounds)) if rounds else ():
        _, code, points, number, ended, began = rounds[row.run]
        cup = open_cup(code) if code else None
        part = Part(cup, number, is_off_its_day(cup, began, ended)) if cup else None
        details = Details(row.code or "", row.cause or row.summary, row.challenge or "")
        run = shared_run(row, part, points or 0, own=True)
        copies.append(Verified(run, details))
    if copies:
        _insert(copies)
