"""Keeping members' runs, removing them, and telling apps what has changed."""

import sqlite3
from collections.abc import Sequence

import msgspec

from components.words import tr
from game import __version__
from game.catalog import find_game
from game.club.checking import Accepted
from game.club.copies import have_same_times
from game.club.protocol import ClubRun, Entry, News, to_json
from game.club.server import members, tables
from game.club.server.limits import RUN_BYTES, Refusal
from game.club.server.store import Store
from game.dailies import timestamp

FIRST_NEWS = 20_000  # the latest runs of others, that a new device gets. It gets all of its own
_MOST_RUNS, _MOST_BYTES = 1000, 2 << 20  # in one piece of news
_REFUSALS_KEPT = 20
_CHANGES = """
SELECT revision, id, member, removed, day, ended, record, challenge FROM runs
WHERE revision > :after AND (revision > :oldest OR member = :member) ORDER BY revision
"""
_OLD_REFUSALS = """
DELETE FROM refusals WHERE rowid IN (
    SELECT rowid FROM refusals WHERE member = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?
)
"""


def keep(store: Store, member: int, runs: Sequence[Accepted], ended: str) -> int:
    """Store all of an entry's runs or refuse them all, and return how many are new."""
    with store.transaction() as database:
        members.find(store, member)
        new = [run for run in runs if _is_news(store, member, run)]
        for each in new:
            _insert(store, database, member, each, ended)
        if (
            new
            and store.select("SELECT bytes > ? FROM members WHERE id = ?", RUN_BYTES, member)[0][0]
        ):
            raise Refusal(
                tr("A member's runs may take {most} MB, and yours do.", most=RUN_BYTES >> 20)
            )
        for month in {each.verified.run.day[:7] for each in new if each.verified.run.cup}:
            tables.count_season(store, database, member, month)
    return len(new)


def note_refusal(store: Store, member: int, reason: str) -> None:
    with store.transaction() as database:
        database.execute("INSERT INTO refusals VALUES (?, ?, ?)", (member, timestamp(), reason))
        database.execute(_OLD_REFUSALS, (member, _REFUSALS_KEPT))


def refusals(store: Store, member: int) -> list[tuple[str, str]]:
    """The time of each of the member's latest refused runs, and its reason, the latest first."""
    return store.select(
        "SELECT date, reason FROM refusals WHERE member = ? ORDER BY rowid DESC", member
    )


def remove_run(store: Store, id: str) -> None:
    """Take a run out of the standings. Its member may then send another on that world."""
    with store.transaction() as database:
        for member, day in store.select("SELECT member, day FROM runs WHERE id = ?", id):
            _remove(store, database, id)
            tables.count_season(store, database, member, day[:7])


def remove_member(store: Store, member: int) -> None:
    with store.transaction() as database:
        for (id,) in store.select("SELECT id FROM runs WHERE member = ? AND NOT removed", member):
            _remove(store, database, id)
        for table in ("devices", "links", "seasons", "refusals"):
            database.execute(f"DELETE FROM {table} WHERE member = ?", (member,))
        database.execute("DELETE FROM members WHERE id = ?", (member,))


def news(store: Store, member: int, after: int) -> News:
    """The runs that were kept or removed after a cursor, the oldest first."""
    latest = "SELECT revision FROM runs WHERE revision > ? ORDER BY revision DESC LIMIT 1 OFFSET ?"
    oldest = next((revision for (revision,) in store.select(latest, after, FIRST_NEWS)), 0)
    runs: list[ClubRun] = []
    size, has_more, renamed = 0, False, store.latest_revision("members")
    with store.rows(_CHANGES, {"after": after, "oldest": oldest, "member": member}) as rows:
        for revision, id, sender, is_removed, day, ended, text, challenge in rows:
            if has_more := len(runs) == _MOST_RUNS or size > _MOST_BYTES:
                break
            after, size = revision, size + len(challenge) + len(text)
            if is_removed:
                runs.append(ClubRun(id, sender, day, None))
                continue
            record = msgspec.json.decode(text)
            run = record["run"]
            entry = Entry(challenge, run["cup"], run["number"], run["practice"], ended)
            runs.append(ClubRun(id, sender, day, entry, record))
    after = after if has_more else max(after, renamed)
    return News(store.settings["name"], members.names(store), runs, after, has_more, __version__)


def _id_of(member: int, run: Accepted) -> str:
    return f"{member}-{run.identity}"


def _is_news(store: Store, member: int, accepted: Accepted) -> bool:
    """Whether to store a run: it is new, or now names its cup. Raises Refusal if it is barred."""
    run = accepted.verified.run
    game = find_game(run.game).title
    known = "SELECT removed, cup FROM runs WHERE id = ?"
    for is_removed, cup in store.select(known, _id_of(member, accepted)):
        if is_removed:
            raise Refusal(tr("The organiser has removed this run of {game}.", game=game))
        return bool(run.cup and not cup)
    first = "SELECT 1 FROM runs WHERE member = ? AND game = ? AND world = ? AND NOT removed"
    if store.select(first, member, run.game, run.world):
        raise Refusal(
            tr(
                "You already have a result on this world of {game}, and the first stands.",
                game=game,
            )
        )
    alike = "SELECT member, challenge FROM runs WHERE fingerprint = ? AND NOT removed"
    for other, challenge in store.select(alike, accepted.fingerprint or None):
        if have_same_times(challenge, accepted.verified.details.challenge):
            name = members.find(store, other).name
            raise Refusal(
                tr(
                    "This run of {game} is a copy of one by {name}, times and all.",
                    game=game,
                    name=name,
                )
            )
    return True


def _insert(
    store: Store, database: sqlite3.Connection, member: int, accepted: Accepted, ended: str
) -> None:
    run, (code, words, challenge) = accepted.verified
    record = to_json({"run": run._asdict(), "code": code, "words": words}).decode()
    _refund(database, _id_of(member, accepted))  # a challenge may come again as a cup's round
    database.execute(
        "REPLACE INTO runs VALUES (?, ?, ?, 0, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(_id_of(member, accepted), store.next_revision(), member, run.game, run.world),
            *(run.day, run.cup, accepted.fingerprint, ended, record, challenge),
        ),
    )
    growth = "UPDATE members SET bytes = bytes + ? WHERE id = ?"
    database.execute(growth, (len(record) + len(challenge), member))


def _refund(database: sqlite3.Connection, id: str) -> None:
    """Take a stored run's size off its member's total."""
    database.execute(
        "UPDATE members SET bytes = bytes - length(record) - length(challenge) FROM runs "
        "WHERE runs.id = ? AND members.id = member",
        (id,),
    )


def _remove(store: Store, database: sqlite3.Connection, id: str) -> None:
    _refund(database, id)
    removal = "UPDATE runs SET removed = 1, revision = ?, record = '', challenge = '' WHERE id = ?"
    database.execute(removal, (store.next_revision(), id))
