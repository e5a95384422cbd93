"""The record of what the player has been shown of each world, which decides what is a repeat.

A world has a file in `seen/`, shared by all the options of its seed. After a heading line, the file
grows by one byte before anything new is shown: a move, a hint, a replay, the world under other
options. A first attempt keeps the file's length in its notes. If the file is ever longer, the
player has seen something that this run did not show them, by whatever route: it is a repeat.

Growing a file takes microseconds and outlives a killed process, so it is done before every frame
that needs it.
"""

import contextlib
import hashlib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from components.faults import MachineFault
from game.dailies import date_of, timestamp
from game.playthrough import DAILY_NOTE, REPEAT_NOTE, Playthrough
from game.start import Start
from game.storage.database import select
from game.storage.files import data_folder

SEEN_NOTE = "seen"  # of a first attempt: the record's id, and its length when this run last wrote


class _Record(NamedTuple):
    id: str
    date: str  # when the world was first shown
    world: str  # the `world_id` that it was first shown as
    shown: int  # how many things have been shown since its opening position


def open_run(run: Playthrough) -> None:
    """Record that a run is about to be shown for play, and mark it if it is a repeat."""
    if run.status != "playing":
        return
    if date_of(run.game, run.start.world_key):
        run.notes[DAILY_NOTE] = "yes"
    with contextlib.suppress(OSError):  # saving is what reports a folder that cannot be written
        is_new = not _path(run.start).exists()
        record = _record(run.start, but_for=run.id)
        is_same_opening = record.world == run.start.world_id
        if (is_new and not record.shown) or (SEEN_NOTE not in run.notes and is_same_opening):
            run.notes[SEEN_NOTE] = f"{record.id} 0"
        if run.moves or run.assisted or not (is_same_opening or _agrees(run.notes, record)):
            note_shown(run)
        elif not _agrees(run.notes, record):
            _mark_repeat(run)


def note_shown(run: Playthrough) -> None:
    """Record that a move or a hint of this run is about to be shown, and mark a repeat."""
    with contextlib.suppress(OSError):
        record = _grow(run.start)
        if _agrees(run.notes, record._replace(shown=record.shown - 1)):
            run.notes[SEEN_NOTE] = f"{record.id} {record.shown}"
        else:
            _mark_repeat(run)


def note_watched(start: Start) -> None:
    """Record that a replay or a review of this world is about to be shown."""
    with contextlib.suppress(OSError):
        _grow(start)


def is_seen(start: Start) -> bool:
    """Whether a new run of this world would be a repeat."""
    with contextlib.suppress(OSError):
        if _path(start).exists():
            record = _record(start)
            return bool(record.shown) or record.world != start.world_id
    return bool(_recorded_sights(start))


def is_first_attempt(start: Start, notes: Mapping[str, str]) -> bool:
    """Whether the save with these notes would go on as the first attempt at its world."""
    with contextlib.suppress(OSError):
        if SEEN_NOTE in notes and _path(start).exists():
            return _agrees(notes, _record(start))
    return REPEAT_NOTE not in notes


def first_day(game: str, seed: str) -> str:
    """The UTC date on which a game's seed was first shown, or "" if it never was."""
    with contextlib.suppress(OSError):
        return _read(data_folder() / "seen" / f"{game}-{seed}").date[:10]
    return min((date[:10] for _, date in _sights_like(game, f"{seed} *")), default="")


def _agrees(notes: Mapping[str, str], record: _Record) -> bool:
    """Whether the record holds nothing more than the run with these notes has shown."""
    id, _, shown = notes.get(SEEN_NOTE, "").partition(" ")
    is_number = shown.isascii() and shown.isdigit() and len(shown) < 16
    return REPEAT_NOTE not in notes and id == record.id and is_number and int(shown) >= record.shown


def _mark_repeat(run: Playthrough) -> None:
    """Mark a run as a repeat. A copy of a first attempt gets an id, and so a score, of its own."""
    if run.notes.pop(SEEN_NOTE, None) and not run.undos:
        run.id = os.urandom(8).hex()
    run.notes[REPEAT_NOTE] = "yes"


def _path(start: Start) -> Path:
    layout = hashlib.sha256(start.board).hexdigest()[:24] if start.board else str(start.seed)
    return data_folder() / "seen" / f"{start.game.name}-{layout}"


def _record(start: Start, but_for: str = "") -> _Record:
    """Read the world's record, making it if there is none."""
    if not (path := _path(start)).exists():
        sights = _recorded_sights(start)
        date = min((date for _, date in sights), default=timestamp())
        earlier = "." * any(run != but_for for run, _ in sights)
        path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.suppress(FileExistsError), path.open("xb") as new:
            new.write(f"{os.urandom(4).hex()} {date} {start.world_id}\n{earlier}".encode())
    return _read(path)


def _read(path: Path) -> _Record:
    with path.open("rb") as file:
        heading = file.readline(4096)
        shown = file.seek(0, os.SEEK_END) - len(heading)
    id, date, world, *_ = *heading.decode(errors="replace").rstrip("\n").split(" ", 2), "", ""
    return _Record(id, date, world, shown)


def _grow(start: Start) -> _Record:
    _record(start)
    with _path(start).open("ab") as file:
        file.write(b".")
    return _record(start)


def _recorded_sights(start: Start) -> list[tuple[str, str]]:
    """The run and date of each sight of this layout in old scores, or in restored cups."""
    return _sights_like(start.game.name, start.world_id if start.board else f"{start.seed} *")


def _sights_like(game: str, world: str) -> list[tuple[str, str]]:
    query = "SELECT run, date FROM first_sights WHERE game = ? AND world GLOB ?"
    with contextlib.suppress(MachineFault):  # reading the scores is what reports it
        return select(query, game, world)
    return []
