"""Filing results among the scores and in their cups, so that a failed write loses none.

A result is put in `saves/results/` before its ending is shown, and deleted once it is filed. Any
that are left, by a kill or by a fault, are filed with the next one or at the next launch.
"""

import contextlib
import os
import threading
import time
from pathlib import Path

import msgspec
from msgspec import Struct

from components.faults import BadInput
from game.cup.cups import Cup
from game.cup.progress import finish_round, round_of
from game.playthrough import Playthrough
from game.storage import scores
from game.storage.files import data_folder, read_file


class _Result(Struct):
    row: scores.Row
    round: tuple[Cup, int] | None


class Filing:
    """The results that have yet to be filed. `file_all` may run on another thread."""

    def __init__(self) -> None:
        self._waiting: dict[Path, _Result] = {}  # these are filed even if their files are not there
        self._lock = threading.Lock()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, run: Playthrough, name: str = "") -> None:
        """Hold a run's result as it now stands, under a name if one is given."""
        row = scores.row_of(run, name)
        result = _Result(row, round_of(run) if row.status != "playing" else None)
        path = _folder() / f"{time.time_ns():020}-{os.urandom(4).hex()}.result"
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(msgspec.json.encode(result, enc_hook=str))
        with self._lock:
            self._waiting[path] = result

    def file_all(self) -> None:
        """File every waiting result, the oldest first. MachineFault leaves the rest waiting."""
        left = {}
        for path in _folder().glob("*.result"):
            with contextlib.suppress(BadInput, msgspec.DecodeError):  # it may be half written
                left[path] = msgspec.json.decode(read_file(path), type=_Result)
        with self._lock:
            self._waiting = left | self._waiting
            waiting = sorted(self._waiting.items(), key=lambda each: each[0])
        for path, result in waiting:
            if result.round:
                finish_round(*result.round, result.row)
            else:
                scores.record(result.row)
            with contextlib.suppress(OSError):
                path.unlink()
            with self._lock:
                del self._waiting[path]


def _folder() -> Path:
    return data_folder() / "saves" / "results"
