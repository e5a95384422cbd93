"""`codex.json`: the names of all that has been met in the dungeon. No rule depends on it."""

from collections.abc import Set

import msgspec

from components.faults import BadInput
from game.storage.files import data_folder, make_folder, read_file, write_file

_LARGEST = 1 << 20


def load_met() -> set[str]:
    """The names of all that the player has met. Empty if the file is missing or damaged."""
    try:
        return msgspec.json.decode(read_file(data_folder() / "codex.json", _LARGEST), type=set[str])
    except (BadInput, msgspec.DecodeError, UnicodeError):
        return set()


def store_met(names: Set[str]) -> None:
    """Add names to the codex file, keeping any that another window has written."""
    make_folder(data_folder())
    write_file(data_folder() / "codex.json", msgspec.json.encode(sorted(load_met() | set(names))))
