"""Every recorded run."""

import sqlite3
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct, structs

from components.faults import MachineFault
from components.play import Status
from components.words import tr
from game.catalog import GAMES
from game.dailies import timestamp
from game.names import check_name
from game.playthrough import REPEAT_NOTE, Playthrough
from game.storage.database import database_path, execute, select, transaction

_JSON_FIELDS = ("options", "facts")
# What is left of a deleted row keeps its stars and its day of a streak, and its first ending.
_DELETE = "UPDATE scores SET deleted = 1, name = '', challenge = NULL WHERE"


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
    code: str | None  # None for a game from a board file
    undos: int
    hints: int
    summary: str
    facts: dict[str, Any]
    world: str = ""  # `Start.world_id`
    repeat: bool = False  # the world had been played or watched before this run
    challenge: str | None = None
    cause: str = ""  # how it ended, in a sentence

    @property
    def assisted(self) -> bool:
        return bool(self.undos or self.hints)

    @property
    def is_generated(self) -> bool:
        return self.code is not None


def row_of(run: Playthrough, name: str = "") -> Row:
    from game.challenges import challenge_code  # Home reads rows, and needs no codes
    from game.codes.share_codes import seed_code

    scene = run.scene()
    row = Row(
        run=run.id,
        game=run.game.name,
        options=structs.asdict(run.options),
        status=run.status,
        score=run.score,
        ms=run.stamp,
        moves=run.moves,
        date=timestamp(),
        name=check_name(name),
        code=seed_code(run.start),
        undos=run.undos,
        hints=run.hints,
        summary=str(scene.summary),
        facts=scene.facts | run.figures(scene),
        world=run.start.world_id,
        repeat=REPEAT_NOTE in run.notes,
        challenge=challenge_code(run),
        cause=str(run.cause),
    )
    return _with_own_result(row)


def record(row: Row) -> Row:
    """Store a run's row, and return it as stored. Only a run's first ending is kept.

    Storing it again can give it a name. A score saved before the end is a row of its own, which a
    later such save replaces.
    """
    is_early = row.status == "playing"
    row = structs.replace(row, run=row.run + " early" * is_early)
    values = structs.asdict(row)
    for field in _JSON_FIELDS:
        values[field] = msgspec.json.encode(values[field], enc_hook=str).decode()
    into = f"INTO scores ({', '.join(values)}) VALUES ({', '.join(f':{f}' for f in values)})"
    renaming = "ON CONFLICT DO UPDATE SET name = :name WHERE :name != '' AND NOT deleted"
    with transaction() as database:
        database.execute(f"REPLACE {into}" if is_early else f"INSERT {into} {renaming}", values)
    return row


def rows(game: str, with_deleted: bool = False) -> list[Row]:
    """A game's recorded runs, oldest first."""
    return _rows("game = ? AND deleted <= ?", game, with_deleted)


def rows_on(game: str, world: str) -> list[Row]:
    return _rows("game = ? AND world = ? AND NOT deleted", game, world)


def rows_of_seed(seed: int) -> list[Row]:
    """Every game's runs of one seed, deleted ones too."""
    return _rows("world GLOB ?", f"{seed} *")


def rows_by_id(runs: Sequence[str]) -> list[Row]:
    return _rows("run IN (SELECT value FROM json_each(?))", msgspec.json.encode(runs).decode())


def delete(run: str) -> None:
    execute(f"{_DELETE} run = ?", run)  # English


def reset(game: str) -> None:
    """Delete all of a game's scores. Its worlds stay seen, so a daily cannot be played afresh."""
    execute(f"{_DELETE} game = ?", game)  # English


def _rows(condition: str, *values: object) -> list[Row]:
    query = f"SELECT * FROM scores WHERE {condition} ORDER BY date, rowid"
    found = select(query, *values, by_name=True)
    try:
        decoded = msgspec.convert([_decoded(row) for row in found], list[Row], strict=False)
        return [_with_own_result(row) for row in decoded]
    except (msgspec.DecodeError, TypeError) as error:
        raise MachineFault(
            tr(
                "A score in {path} is damaged: {error}.",
                path=database_path(),
                error=error,
            )
        ) from None


def _decoded(row: sqlite3.Row) -> dict[str, Any]:
    return dict(row) | {field: msgspec.json.decode(row[field]) for field in _JSON_FIELDS}


def _with_own_result(row: Row) -> Row:
    """The row with the player's own status and score, where a computer also played."""
    own_result = next((game.rules.own_result for game in GAMES if game.name == row.game), None)
    if not own_result:
        return row
    status, score = own_result(row)
    return structs.replace(row, status=status, score=score)
