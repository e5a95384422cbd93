"""`codex.json`: the names of all that has been met in the dungeon. No rule depends on it."""

import contextlib
from collections.abc import Set

import msgspec

from components.faults import BadInput
from game.storage.files import data_folder, read_file, write_file

_LARGEST = 1 << 20


def load_met() -> set[str]:
    """A file that is missing or damaged reads as empty: play fills it again."""
    try:
        return msgspec.json.decode(read_file(data_folder() / "codex.json", _LARGEST), type=set[str])
    except (BadInput, msgspec.DecodeError, UnicodeError):
        return set()


def store_met(names: Set[str]) -> None:
    """Adds to what is there, which another window may have written."""
    with contextlib.suppress(OSError):  # writing then names the cause
        data_folder().mkdir(parents=True, exist_ok=True)
    write_file(data_folder() / "codex.json", msgspec.json.encode(sorted(load_met() | set(names))))
