"""The club's database, `club.sqlite`. A transaction is on the disk before it returns."""

import contextlib
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from components.faults import MachineFault, printable
from game.storage.files import cause_of

MIGRATIONS = (
    """
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE members (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
        joined TEXT NOT NULL, bytes INTEGER NOT NULL DEFAULT 0,
        revision INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE devices (hash TEXT PRIMARY KEY, member INTEGER NOT NULL);
    CREATE TABLE links (hash TEXT PRIMARY KEY, member INTEGER NOT NULL UNIQUE, until REAL NOT NULL);
    CREATE TABLE runs (
        id TEXT PRIMARY KEY, revision INTEGER NOT NULL UNIQUE, member INTEGER NOT NULL,
        removed INTEGER NOT NULL, game TEXT NOT NULL, world TEXT NOT NULL, day TEXT NOT NULL,
        cup TEXT NOT NULL, fingerprint TEXT NOT NULL, ended TEXT NOT NULL, record TEXT NOT NULL,
        challenge TEXT NOT NULL
    );
    CREATE UNIQUE INDEX first_results ON runs (member, game, world) WHERE NOT removed;
    CREATE INDEX runs_by_member ON runs (member, day);
    CREATE INDEX runs_by_day ON runs (day);
    CREATE INDEX runs_by_cup ON runs (cup);
    CREATE INDEX runs_by_fingerprint ON runs (fingerprint);
    CREATE TABLE seasons (
        month TEXT NOT NULL, member INTEGER NOT NULL, points INTEGER NOT NULL,
        cups INTEGER NOT NULL, PRIMARY KEY (month, member)
    );
    CREATE TABLE refusals (member INTEGER NOT NULL, date TEXT NOT NULL, reason TEXT NOT NULL)
    """,
)
FORMAT = len(MIGRATIONS)
DEFAULT_NAME = "Seedcade club"


def new_secret() -> str:
    """192 random bits, in characters that no chat or shell takes for the end of a link."""
    return secrets.token_hex(24)


class Store:
    """The club's database. Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "club.sqlite"
        self._threads, self._writing = threading.local(), threading.Lock()
        self._connections: list[sqlite3.Connection] = []
        with self.transaction() as database:
            (found,) = database.execute("PRAGMA user_version").fetchone()
            if found > FORMAT:
                raise MachineFault(
                    f"{printable(self.path)} is from a newer version: update Seedcade."
                )
            for statement in (each for step in MIGRATIONS[found:] for each in step.split(";")):
                database.execute(statement)
            database.execute(f"PRAGMA user_version = {FORMAT}")
            first = {"id": secrets.token_hex(4), "name": DEFAULT_NAME, "port": "0"}
            first |= {"invitation": new_secret(), "organiser": new_secret()}
            database.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", first.items())
        self.settings: dict[str, str] = dict(self.select("SELECT key, value FROM settings"))

    def change(self, key: str, value: str) -> None:
        with self.transaction() as database:
            database.execute("REPLACE INTO settings VALUES (?, ?)", (key, value))
        self.settings[key] = value

    def next_revision(self) -> int:
        """The revision number for the next change, which is higher than any so far.

        It follows the clock, so that apps' cursors outlast a restored backup.
        """
        latest = (self.latest_revision(table) for table in ("runs", "members"))
        return max(1 + max(latest), time.time_ns() // 1000)

    def latest_revision(self, table: str) -> int:
        return int(self.select(f"SELECT coalesce(max(revision), 0) FROM {table}")[0][0])

    def select(self, query: str, *values: object) -> list[Any]:
        with self._connection() as database:
            return database.execute(query, values).fetchall()

    @contextlib.contextmanager
    def rows(self, query: str, values: dict[str, object]) -> Iterator[sqlite3.Cursor]:
        """The rows of a query, one at a time, for a reader that may stop early."""
        with self._connection() as database, contextlib.closing(database.cursor()) as cursor:
            yield cursor.execute(query, values)

    @contextlib.contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Write all or nothing. `select` on the same thread sees what has been written so far."""
        with self._writing, self._connection() as database, database:
            database.execute("BEGIN IMMEDIATE")
            yield database

    def close(self) -> None:
        for connection in self._connections:
            connection.close()

    @contextlib.contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            if not hasattr(self._threads, "database"):
                database = sqlite3.connect(self.path, timeout=10, check_same_thread=False)
                self._connections.append(database)
                database.execute("PRAGMA journal_mode = WAL")
                database.execute("PRAGMA synchronous = FULL")
                self._threads.database = database
            yield self._threads.database
        except sqlite3.Error as error:
            raise MachineFault(f"Cannot use {printable(self.path)}: {cause_of(error)}.") from None
