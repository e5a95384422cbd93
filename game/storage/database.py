"""Access to `scores.sqlite`. A connection lasts one call, so any thread or window may write."""

import contextlib
import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from components.faults import MachineFault
from components.words import tr
from game.storage.files import cause_of, data_folder
from game.storage.schema import MIGRATIONS, day_of_daily

FORMAT = len(MIGRATIONS)


def database_path() -> Path:
    return data_folder() / "scores.sqlite"


def select(query: str, *values: object, by_name: bool = False) -> list[Any]:
    """The rows of a query, as tuples or `by_name`. Empty if there is no database yet."""
    if not os.path.exists(database_path()):
        return []
    with transaction(only_reads=True) as database:
        database.row_factory = sqlite3.Row if by_name else None
        return database.execute(query, values).fetchall()


def execute(statement: str, *values: object) -> None:
    with transaction() as database:
        database.execute(statement, values)


@contextlib.contextmanager
def transaction(only_reads: bool = False) -> Iterator[sqlite3.Connection]:
    path = database_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(sqlite3.connect(path, timeout=10)) as stored:
            database = _migrated(stored, only_reads)
            with contextlib.closing(database), database:
                yield database
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorname", "") in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            with contextlib.suppress(OSError):
                kept = path.rename(path.with_stem(f"scores-{os.urandom(6).hex()}"))
                raise MachineFault(
                    tr("The scores were damaged, and are set aside as {kept}.", kept=kept)
                ) from None
        raise MachineFault(
            tr("Cannot use the scores in {path}: {cause}.", path=path, cause=cause_of(error))
        ) from None


def _migrated(stored: sqlite3.Connection, only_reads: bool) -> sqlite3.Connection:
    """The database in today's format, or a migrated copy in memory if it is read-only."""
    try:
        return _migrate(stored)
    except sqlite3.OperationalError:
        if not only_reads:
            raise
        copy = sqlite3.connect(":memory:")
        stored.execute("SELECT 1 FROM sqlite_master")  # fails on a lock, where a backup would wait
        stored.backup(copy)
        return _migrate(copy)


def _migrate(database: sqlite3.Connection) -> sqlite3.Connection:
    if _format_of(database) < FORMAT:
        database.create_function("day_of_daily", 2, day_of_daily)
        with database:
            database.execute("BEGIN IMMEDIATE")
            for migration in MIGRATIONS[_format_of(database) :]:  # another window may have won
                for statement in migration.split(";"):
                    database.execute(statement)
            database.execute(f"PRAGMA user_version = {FORMAT}")
    return database


def _format_of(database: sqlite3.Connection) -> int:
    found: int = database.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise MachineFault(
            tr(
                "{path} is from a newer version: update Seedcade.",
                path=database_path(),
            )
        )
    return found
