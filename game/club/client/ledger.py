"""`club/ledger.sqlite`: what has been sent to the club, and what has come from it.

Losing it costs only time, since the club takes a run twice as once, and sends everything again.
"""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from components.faults import MachineFault, printable
from components.words import tr
from game.club.client.membership import make_private_folder
from game.storage.files import cause_of
from game.storage.settings import membership_path

_TABLES = """
CREATE TABLE IF NOT EXISTS state (key TEXT PRIMARY KEY, value);
CREATE TABLE IF NOT EXISTS names (member INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS sent (
    key TEXT PRIMARY KEY, problem TEXT NOT NULL, was_told INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS received (
    id TEXT PRIMARY KEY, member INTEGER NOT NULL, day TEXT NOT NULL,
    waiting BLOB,  -- the run as it came, until it is verified
    problem TEXT NOT NULL DEFAULT '', shared TEXT, record BLOB, code TEXT
);
CREATE INDEX IF NOT EXISTS unverified ON received (day) WHERE waiting IS NOT NULL AND problem = '';
"""


def ledger_path() -> Path:
    return membership_path().with_name("ledger.sqlite")


@contextlib.contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    make_private_folder()
    try:
        with contextlib.closing(sqlite3.connect(ledger_path(), timeout=10)) as database, database:
            database.executescript(_TABLES)
            yield database
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorname", "") in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            clear()
        words = tr(
            "Cannot use {path}: {cause}.", path=printable(ledger_path()), cause=cause_of(error)
        )
        raise MachineFault(words) from None


def select(query: str, *values: object) -> list[Any]:
    with transaction() as database:
        return database.execute(query, values).fetchall()


def state(key: str, default: Any) -> Any:
    return next(
        (value for (value,) in select("SELECT value FROM state WHERE key = ?", key)), default
    )


def clear() -> None:
    with contextlib.suppress(OSError):
        ledger_path().unlink()


def note_sent(key: str, problem: str = "") -> None:
    select("INSERT OR IGNORE INTO sent (key, problem) VALUES (?, ?)", key, problem)


def refusals() -> list[str]:
    """Why the club refused each result that was sent by itself, the latest first."""
    query = "SELECT problem FROM sent WHERE problem != '' ORDER BY rowid DESC"
    return [problem for (problem,) in select(query)]


def take_untold_refusals() -> list[str]:
    query = "UPDATE sent SET was_told = 1 WHERE problem != '' AND NOT was_told RETURNING problem"
    return [problem for (problem,) in select(query)]
