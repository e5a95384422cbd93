"""The pointer's trail. A run's notes hold it, and a file keeps it once the run has ended."""

import contextlib
import gzip
import hashlib
import re
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec

from components.faults import BadInput
from game.playthrough import TRAIL_NOTE, WASTED_NOTE, Playthrough
from game.storage.files import data_folder, make_folder, read_file, write_file

_LONGEST = 600_000  # characters: some twenty minutes of constant motion
_POINT = re.compile(r"(\d{1,15}),(-?\d{1,9}),(-?\d{1,9})(left|right|chord|) ")


class Point(NamedTuple):
    ms: int
    x: int  # `CELL` to a cell
    y: int
    wasted: str = ""  # left, right or chord, if such a click here did nothing


def trail_of(run: Playthrough) -> list[Point]:
    found = _POINT.findall(run.notes.get(TRAIL_NOTE, ""))
    return [Point(int(ms), int(x), int(y), wasted) for ms, x, y, wasted in found]


def keep_trail(run: Playthrough, points: Iterable[Point]) -> None:
    """Add points to the run's trail, unless that is full."""
    more = "".join(f"{point.ms},{point.x},{point.y}{point.wasted} " for point in points)
    if more and len(so_far := run.notes.get(TRAIL_NOTE, "")) < _LONGEST:
        run.notes[TRAIL_NOTE] = so_far + more


def path_of(run: Playthrough) -> Path:
    """The file for a run's trail. It is named by the log, so any copy of the run finds it."""
    log = [((entry.ms + 50) // 100, entry.move) for entry in run.history.log]
    name = hashlib.sha256(msgspec.json.encode(log)).hexdigest()[:20]
    return data_folder() / "trails" / f"{name}.json.gz"


def store_trail(path: Path, notes: dict[str, str]) -> None:
    make_folder(path.parent)
    kept = {name: notes[name] for name in (TRAIL_NOTE, WASTED_NOTE) if name in notes}
    write_file(path, gzip.compress(msgspec.json.encode(kept)))


def recall_trail(run: Playthrough) -> None:
    """Give a run that came from a challenge its trail and wasted clicks, if it was played here."""
    if TRAIL_NOTE not in run.notes:
        with contextlib.suppress(BadInput, OSError, EOFError, zlib.error, msgspec.DecodeError):
            stored = gzip.decompress(read_file(path_of(run)))
            run.notes |= msgspec.json.decode(stored, type=dict[str, str])
