"""The player's settings, in `settings.json`. An unusable file is kept under another name."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, structs

from components.faults import BadInput, brief
from components.words import tr
from game.names import LONGEST_NAME, OwnNames
from game.storage.files import data_folder, locked, read_file, write_file
from levels.text_files import decode

FORMAT = 1
SCALES = (75, 100, 110, 125, 150, 175, 200)
_LARGEST = 1 << 20


class Settings(Struct, frozen=True):
    format: int = FORMAT
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    theme: Literal["dark", "light"] = "dark"
    reduced_motion: bool = False
    scale: Annotated[int, Meta(ge=SCALES[0], le=SCALES[-1])] = 100  # percent
    full_screen: bool = False
    keys: dict[str, tuple[str, ...]] = {}  # only the commands that differ from the defaults
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""  # on scores and challenges
    switches: dict[str, bool] = {}  # a game's own, as GAME.NAME; only those that have been set
    name_was_asked: bool = False
    lessons: tuple[str, ...] = ()  # those that have been finished or skipped
    former_names: dict[str, str] = {}  # the last day of each, by its `name_key`
    last_options: dict[str, dict[str, int | str]] = {}  # of the last new game, by game
    language: str = ""  # the system's, unless one is chosen

    @property
    def own_names(self) -> OwnNames:
        return OwnNames(self.name, self.former_names)


class _Version(Struct):
    format: int = FORMAT


def settings_path() -> Path:
    return data_folder() / "settings.json"


def membership_path() -> Path:
    return data_folder() / "club" / "membership.json"


def load_settings() -> tuple[Settings, str]:
    """The settings, and a notice if they are the defaults because the file cannot be used."""
    path = settings_path()
    try:
        return _decode(read_file(path, _LARGEST)) if path.is_file() else Settings(), ""
    except (BadInput, OSError) as error:
        cause = error.words if isinstance(error, BadInput) else str(error)
        return Settings(), tr(
            "The default settings are in use, and {path} is kept: {cause}", path=path, cause=cause
        )


def store_changes(before: Settings, changes: Mapping[str, object]) -> None:
    """Store one window's changes to `before`, and keep what other windows have stored since."""
    after = structs.replace(before, **changes)
    with locked(data_folder()):
        stored, problem = load_settings()
        if problem or not settings_path().exists():
            stored = before
        if changes.get("keys"):
            changes = {**changes, "keys": _merged_keys(stored, before, after)}
        if "switches" in changes:
            flipped = dict(after.switches.items() - before.switches.items())
            changes = {**changes, "switches": stored.switches | flipped}
        if "last_options" in changes:
            chosen = {
                g: o for g, o in after.last_options.items() if o != before.last_options.get(g)
            }
            changes = {**changes, "last_options": stored.last_options | chosen}
        _write(structs.replace(stored, **changes))


def _merged_keys(stored: Settings, before: Settings, after: Settings) -> dict[str, tuple[str, ...]]:
    """Merge this window's changed keys into the stored ones. This window wins a clash."""
    mine = {c: names for c, names in after.keys.items() if names != before.keys.get(c)}
    taken = {name for names in mine.values() for name in names}
    dropped = before.keys.keys() - after.keys.keys()
    theirs = {c: n for c, n in stored.keys.items() if c not in dropped and taken.isdisjoint(n)}
    return theirs | mine


def _write(settings: Settings) -> None:
    path = settings_path()
    found = path.read_bytes() if path.is_file() else b"{}"
    try:
        _decode(found)
    except BadInput:
        write_file(path.with_stem(f"settings-{hashlib.sha256(found).hexdigest()[:12]}"), found)
    write_file(path, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")


def _decode(data: bytes) -> Settings:
    try:
        text = decode(data)
        if msgspec.json.decode(text, type=_Version).format > FORMAT:
            raise BadInput(tr("it is from a newer version. Update Seedcade."))
        return msgspec.json.decode(text, type=Settings)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(tr("it is damaged ({cause}).", cause=brief(error))) from None
