"""Turning the names that players type into safe paths for saves and transcripts."""

import re
import unicodedata
from pathlib import Path

from components.faults import BadInput, quoted
from game.storage.files import data_folder

LONGEST_NAME = 40
_SUFFIX = re.compile(r"\.(txt|json|sav|save|log)$")
_NAME = re.compile(r"\w[\w -]*")


def plain_name(typed: str, default: str) -> str:
    """A typed name in lower case, without quotes or a file suffix. BadInput if it is unsafe."""
    name = unicodedata.normalize("NFKC", typed).casefold().strip(" '\"\u2018\u2019\u201c\u201d")
    name = _SUFFIX.sub("", name).strip() if name else default
    if len(name) > LONGEST_NAME or not _NAME.fullmatch(name):
        raise BadInput(
            f"{quoted(typed)} will not do as a name: use up to {LONGEST_NAME} letters, digits, "
            "spaces and hyphens."
        )
    return name


def save_path(game: str, name: str) -> Path:
    return data_folder() / "saves" / "named" / f"{game}-{name}.json"


def transcript_path(game: str, name: str) -> Path:
    return data_folder() / "transcripts" / f"{game}-{name}.txt"


def saved_names(game: str) -> list[str]:
    """The names of a game's named saves, the latest first."""
    paths = save_path(game, "").parent.glob(f"{game}-*.json")
    latest = sorted(paths, key=lambda path: -path.stat().st_mtime_ns)
    return [path.stem.removeprefix(f"{game}-") for path in latest]
