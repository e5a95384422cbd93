"""Every recorded run, in SQLite. A connection lasts one call, so any thread or window may write."""

import contextlib
import datetime
import sqlite3
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct, structs

from components.faults import BadInput, MachineFault
from components.play import Status
from game.codes import share_code
from game.playthrough import Playthrough
from game.storage.files import cause_of, data_folder

FORMAT = 1
LONGEST_NAME = 24

_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS scores (
    run TEXT PRIMARY KEY, game TEXT NOT NULL, options TEXT NOT NULL, status TEXT NOT NULL,
    score INTEGER NOT NULL, ms INTEGER NOT NULL, moves INTEGER NOT NULL, date TEXT NOT NULL,
    name TEXT NOT NULL, code TEXT, undos INTEGER NOT NULL, hints INTEGER NOT NULL,
    summary TEXT NOT NULL, facts TEXT NOT NULL
);
PRAGMA user_version = {FORMAT};
"""


class Row(Struct, frozen=True):
    run: str
    game: str
    options: dict[str, Any]
    status: Status  # "playing" for a score that was saved before the end
    score: int
    ms: int
    moves: int
    date: str  # ISO 8601, in UTC
    name: str
    code: str | None
    undos: int
    hints: int
    summary: str
    facts: dict[str, Any]

    @property
    def assisted(self) -> bool:
        return bool(self.undos or self.hints)


def row_of(run: Playthrough, name: str = "") -> Row:
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A name has at most {LONGEST_NAME} characters, not {len(name)}.")
    scene = run.scene()
    return Row(
        run=run.id,
        game=run.game.name,
        options=structs.asdict(run.options),
        status=run.status,
        score=run.score,
        ms=run.stamp,
        moves=run.moves,
        date=datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds"),
        name=name,
        code=share_code(run.start),
        undos=run.undos,
        hints=run.hints,
        summary=scene.summary,
        facts=scene.facts,
    )


def record(row: Row) -> None:
    """A run's first ending stands, however often it is undone. A name may be given later."""
    values = structs.asdict(row)
    for field in ("options", "facts"):
        values[field] = msgspec.json.encode(values[field]).decode()
    marks = ", ".join(f":{field}" for field in values)
    with _database() as database:
        database.execute("BEGIN IMMEDIATE")
        earlier = database.execute("SELECT * FROM scores WHERE run = :run", values).fetchone()
        if earlier and not row.name:
            values["name"] = earlier["name"]
        if earlier and earlier["status"] != "playing":
            database.execute("UPDATE scores SET name = :name WHERE run = :run", values)
        else:
            database.execute(f"REPLACE INTO scores ({', '.join(values)}) VALUES ({marks})", values)


def rows(game: str) -> list[Row]:
    """Oldest first."""
    if not (data_folder() / "scores.sqlite").exists():
        return []
    with _database() as database:
        found = database.execute("SELECT * FROM scores WHERE game = ? ORDER BY date", (game,))
        return [
            Row(**dict(row) | {key: msgspec.json.decode(row[key]) for key in ("options", "facts")})
            for row in found
        ]


def reset(game: str) -> None:
    with _database() as database:
        database.execute("DELETE FROM scores WHERE game = ?", (game,))


@contextlib.contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    path = data_folder() / "scores.sqlite"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(sqlite3.connect(path, timeout=10)) as database, database:
            database.row_factory = sqlite3.Row
            version = database.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise MachineFault(f"{path} is from a newer version: update Seedcade.")
            if version < FORMAT:
                database.executescript(_SCHEMA)
            yield database
    except (OSError, sqlite3.Error) as error:
        raise MachineFault(f"Cannot use the scores in {path}: {cause_of(error)}.") from None
