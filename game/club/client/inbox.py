"""Taking in the club's runs: each is written down as it comes, and verified later, newest first."""

import contextlib
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor, Future, wait
from typing import NamedTuple

import msgspec

from components.faults import BadInput, MachineFault
from components.words import tr
from game import __version__
from game.catalog import find_game
from game.club.client import ledger
from game.club.client.adopting import Taken, is_played_here, take
from game.club.client.connection import ask
from game.club.client.membership import Membership
from game.club.client.outbox import daily_key, round_key
from game.club.protocol import LONGEST_WAIT, ClubRun, News, to_json
from game.friends import store
from game.friends.checking import Checked
from game.friends.runs import Details, SharedRun, Verified
from game.names import plain_name
from game.processes.confining import confine
from game.processes.workers import WorkerPool
from game.storage import database as scores_database

KEPT_WHEN_HOSTED = 20_000  # friends' runs, so that a member's folder on the server stays small
_MOST_UNVERIFIED = 100_000
_AT_ONCE, _AT_ONCE_IF_TRUSTED = 16, 1000  # runs
_WORKER_BYTES = 2 << 30
_UNVERIFIED = "FROM received WHERE waiting IS NOT NULL AND problem = ''"
_RECEIVE = """
INSERT INTO received (id, member, day, waiting) VALUES (?, ?, ?, ?)
ON CONFLICT DO UPDATE SET day = excluded.day, waiting = excluded.waiting, problem = ''
"""
_VERIFIED = """
UPDATE received SET waiting = NULL, shared = ?, record = ?, code = ? WHERE id = ? AND waiting = ?
"""


class Standings(NamedTuple):
    runs: list[SharedRun]
    codes: dict[str, str]  # of each run's world, by the run's id
    problems: list[str]


class Fetched(NamedTuple):
    club: str
    name: str  # the member's own
    has_changed: bool  # a run was removed, or a member renamed


def fetch(
    membership: Membership, waits: bool = False, is_stopped: Callable[[], bool] = bool
) -> Fetched | None:
    """Fetch the club's changes into the ledger. None if stopped. `waits` waits for a change."""
    has_changed = False
    while True:
        path = f"/runs?after={ledger.state('cursor', 0)}&wait={LONGEST_WAIT * waits}"
        news = ask(membership.url, membership.token, path, News, patience=LONGEST_WAIT + 15)
        if is_stopped():
            return None
        has_changed |= _write_down(news)
        waits = False
        if not (news.has_more and news.runs) or count_unverified() > _MOST_UNVERIFIED:
            name = plain_name(news.names.get(membership.member, membership.name))
            return Fetched(plain_name(news.club), name, has_changed)


def count_unverified() -> int:
    count: int = ledger.select(f"SELECT count(*) {_UNVERIFIED}")[0][0]
    return count


def verify_waiting(
    membership: Membership, workers: int = 1, is_stopped: Callable[[], bool] = bool
) -> Generator[list[SharedRun], None, None]:
    """Verify and keep what waits, a few at a time, yielding the runs of others that were kept."""
    at_once = _AT_ONCE_IF_TRUSTED if membership.is_hosted else _AT_ONCE * workers
    query = f"SELECT waiting {_UNVERIFIED} ORDER BY day DESC, rowid LIMIT {at_once}"
    with contextlib.ExitStack() as stack:
        pool: WorkerPool | None = None
        while not is_stopped() and (waiting := [data for (data,) in ledger.select(query)]):
            jobs: dict[bytes, Future[Taken] | Taken] = {}
            for data in waiting:
                run = msgspec.json.decode(data, type=ClubRun)
                is_own = run.member == membership.member
                if taken := membership.is_hosted and _on_trust(run, is_own):
                    jobs[data] = taken
                    continue
                pool = pool or stack.enter_context(
                    WorkerPool(workers, confine, (_WORKER_BYTES, 10))
                )
                assert run.entry
                jobs[data] = pool.submit(take, run.entry, is_own, membership.since)
            while wait([job for job in jobs.values() if isinstance(job, Future)], 0.1).not_done:
                if is_stopped():
                    return
            yield _keep(membership, jobs)
    if membership.is_hosted:
        _trim(membership.member)


def standings() -> Standings:
    """Every run of the club's that this device has verified, and why any other was refused."""
    query = """
    SELECT id, record, code, name FROM received JOIN names USING (member)
    WHERE record IS NOT NULL ORDER BY received.rowid
    """
    runs, codes = [], {}
    for id, record, code, name in ledger.select(query):
        runs.append(SharedRun(**msgspec.json.decode(record) | {"id": id, "name": name}))
        codes[id] = code
    false = ledger.select("SELECT problem FROM received WHERE problem != ''")
    return Standings(runs, codes, [problem for (problem,) in false] + ledger.refusals())


def _write_down(news: News) -> bool:
    """Apply removals and new names, and queue the new runs. True if a table has changed."""
    known = dict(ledger.select("SELECT member, name FROM names"))
    names = {member: plain_name(name) for member, name in news.names.items()}
    renamed = [member for member in known if names.get(member, known[member]) != known[member]]
    for member in renamed:
        ids = ledger.select(
            "SELECT ?, shared FROM received WHERE member = ?", names[member], member
        )
        with scores_database.transaction() as database:
            database.executemany("UPDATE shared_runs SET name = ? WHERE id = ?", ids)
    removed = [run.id for run in news.runs if not run.entry]
    _drop(removed, is_for_good=True)
    versions = f"{__version__} {news.version}"
    has_updated = ledger.state("versions", versions) != versions
    with ledger.transaction() as database:
        if has_updated:  # what one version refused, the next may read
            database.execute("DELETE FROM sent WHERE problem != ''")
            database.execute("UPDATE received SET problem = ''")
        database.executemany("REPLACE INTO names VALUES (?, ?)", names.items() - known.items())
        arrived = [(r.id, r.member, r.day, to_json(r)) for r in news.runs if r.entry]
        database.executemany(_RECEIVE, arrived)
        for pair in (("cursor", news.cursor), ("versions", versions)):
            database.execute("REPLACE INTO state VALUES (?, ?)", pair)
    return bool(renamed or removed)


def _drop(ids: list[str], is_for_good: bool) -> None:
    """Drop these runs from the standings. With `is_for_good`, no pasted chat brings them back."""
    if not ids:
        return
    among, listed = "WHERE id IN (SELECT value FROM json_each(?))", to_json(ids).decode()
    shared = ledger.select(f"SELECT shared FROM received {among}", listed)
    with scores_database.transaction() as database:
        if is_for_good:
            database.executemany("UPDATE shared_runs SET removed = 1 WHERE id = ?", shared)
        else:
            for table in ("shared_runs", "shared_details"):
                database.executemany(f"DELETE FROM {table} WHERE id = ?", shared)
    ledger.select(f"DELETE FROM received {among}", listed)


def _trim(member: int) -> None:
    oldest = "SELECT id FROM received WHERE member != ? ORDER BY day DESC LIMIT -1 OFFSET ?"
    _drop([id for (id,) in ledger.select(oldest, member, KEPT_WHEN_HOSTED)], is_for_good=False)


def _on_trust(run: ClubRun, is_own: bool) -> Taken | None:
    """The club's own verdict on a run, unless it has to be replayed to be adopted."""
    assert run.entry
    shared = SharedRun(**run.record["run"])
    details = Details(run.record["code"], run.record["words"], run.entry.code)
    return (
        None if is_own and not is_played_here(shared) else Taken(Verified(shared, details), False)
    )


def _keep(membership: Membership, jobs: dict[bytes, Future[Taken] | Taken]) -> list[SharedRun]:
    names = dict(ledger.select("SELECT member, name FROM names"))
    friends: list[Verified] = []
    done, false, has_broken = [], [], False
    for data, job in jobs.items():
        sent = msgspec.json.decode(data, type=ClubRun)
        name = names.get(sent.member, "")
        try:
            (run, details), has_displaced = job.result() if isinstance(job, Future) else job
        except BadInput as fault:
            false.append((f"{name}: {fault}", sent.id))
            continue
        except BrokenExecutor:
            has_broken = True
            break
        run = run._replace(name=name, day=min(run.day, sent.day) if not run.cup else run.day)
        done.append((run.id, to_json(run._asdict()), details.code, sent.id, data))
        if sent.member != membership.member:
            friends.append(Verified(run, details))
        else:
            key = round_key(run.cup, run.number) if run.cup else daily_key(run.game, run.world)
            words = tr(
                "You played this world of {game} on another device too. The result that reached "
                "the club first stands.",
                game=find_game(run.game).title,
            )
            if has_displaced or run.status != "playing":
                ledger.note_sent(key, str(words) * has_displaced)
    if friends:
        store.keep([Checked("club", friends)])
    with ledger.transaction() as database:
        database.executemany(_VERIFIED, done)
        database.executemany("UPDATE received SET problem = ? WHERE id = ?", false)
    if has_broken:
        raise MachineFault(tr("A process that was verifying runs has been killed."))
    return [each.run for each in friends]
