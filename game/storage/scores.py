"""Every recorded run, in SQLite. A connection lasts one call, so any thread or window may write."""

import contextlib
import datetime
import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from components.faults import BadInput, MachineFault
from components.play import Status
from game.catalog import GAMES
from game.challenges import challenge_code
from game.codes import share_code
from game.playthrough import Playthrough
from game.storage.files import cause_of, data_folder

FORMAT = 1
LONGEST_NAME = 24
_JSON_FIELDS = ("options", "facts")

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS scores (
    run TEXT PRIMARY KEY, game TEXT NOT NULL, options TEXT NOT NULL, status TEXT NOT NULL,
    score INTEGER NOT NULL, ms INTEGER NOT NULL, moves INTEGER NOT NULL, date TEXT NOT NULL,
    name TEXT NOT NULL, code TEXT, undos INTEGER NOT NULL, hints INTEGER NOT NULL,
    summary TEXT NOT NULL, facts TEXT NOT NULL, world TEXT NOT NULL, repeat INTEGER NOT NULL,
    challenge TEXT
);
CREATE TABLE IF NOT EXISTS first_sights (
    game TEXT NOT NULL, world TEXT NOT NULL, run TEXT NOT NULL, date TEXT NOT NULL,
    PRIMARY KEY (game, world)
);
PRAGMA user_version = {FORMAT};
COMMIT;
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
    world: str = ""  # `Start.world_key`
    repeat: bool = False  # the world had been played or watched before this run
    challenge: str | None = None

    @property
    def assisted(self) -> bool:
        return bool(self.undos or self.hints)


def row_of(run: Playthrough, name: str = "") -> Row:
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A name has at most {LONGEST_NAME} characters, not {len(name)}.")
    scene = run.scene()
    row = Row(
        run=run.id,
        game=run.game.name,
        options=structs.asdict(run.options),
        status=run.status,
        score=run.score,
        ms=run.stamp,
        moves=run.moves,
        date=_now(),
        name=name,
        code=share_code(run.start),
        undos=run.undos,
        hints=run.hints,
        summary=scene.summary,
        facts=scene.facts | run.figures(scene),
        world=run.start.world_key,
        challenge=challenge_code(run),
    )
    return _with_own_result(row)


def note_sight(game: str, world: str, run: str) -> None:
    """A world has been played by `run`, or watched. Any later run of it is a repeat."""
    if world:
        with _database() as database:
            sight = game, world, run, _now()
            database.execute("INSERT OR IGNORE INTO first_sights VALUES (?, ?, ?, ?)", sight)


def record(row: Row) -> None:
    """A run's first ending stands, however often it is undone, and may be given a name later.

    A score saved before the end is a row of its own, which a later such save replaces.
    """
    note_sight(row.game, row.world, row.run)
    values = structs.asdict(row)
    for field in _JSON_FIELDS:
        values[field] = msgspec.json.encode(values[field]).decode()
    into = f"INTO scores ({', '.join(values)}) VALUES ({', '.join(f':{f}' for f in values)})"
    with _database() as database:
        others = "SELECT 1 FROM first_sights WHERE game = :game AND world = :world AND run != :run"
        values["repeat"] = bool(database.execute(others, values).fetchone())
        if row.status == "playing":
            database.execute(f"REPLACE {into}", values | {"run": f"{row.run} early"})
        else:
            renaming = "ON CONFLICT DO UPDATE SET name = :name WHERE :name != ''"
            database.execute(f"INSERT {into} {renaming}", values)


def rows(game: str) -> list[Row]:
    """Oldest first."""
    found = _select("SELECT * FROM scores WHERE game = ? ORDER BY date, rowid", game)
    try:
        decoded = [dict(r) | {f: msgspec.json.decode(r[f]) for f in _JSON_FIELDS} for r in found]
        return [_with_own_result(row) for row in msgspec.convert(decoded, list[Row], strict=False)]
    except (msgspec.DecodeError, TypeError) as error:
        raise MachineFault(f"A score in {_path()} is damaged: {error}.") from None


def first_sights(game: str) -> dict[str, str]:
    """When each world was first played or watched."""
    found = _select("SELECT world, date FROM first_sights WHERE game = ?", game)
    return {sight["world"]: sight["date"] for sight in found}


def reset(game: str) -> None:
    """Worlds stay seen, so a daily cannot be played afresh this way."""
    with _database() as database:
        database.execute("DELETE FROM scores WHERE game = ?", (game,))


def _with_own_result(row: Row) -> Row:
    """Also applied on reading, because older rows hold the result of a computer that won."""
    own_result = next((game.rules.own_result for game in GAMES if game.name == row.game), None)
    if not own_result:
        return row
    status, score = own_result(row)
    return structs.replace(row, status=status, score=score)


def _now() -> str:
    return datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")


def _path() -> Path:
    return data_folder() / "scores.sqlite"


def _select(query: str, game: str) -> list[sqlite3.Row]:
    if not os.path.exists(_path()):
        return []
    with _database() as database:
        return database.execute(query, (game,)).fetchall()


@contextlib.contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    path = _path()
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
        if getattr(error, "sqlite_errorname", "") in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            with contextlib.suppress(OSError):
                kept = path.rename(path.with_stem(f"scores-{os.urandom(6).hex()}"))
                raise MachineFault(
                    f"The scores were damaged, and are set aside as {kept}."
                ) from None
        raise MachineFault(f"Cannot use the scores in {path}: {cause_of(error)}.") from None
