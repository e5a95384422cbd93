"""Reading files within a limit, and writing them whole or not at all."""

import contextlib
import fnmatch
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from components.faults import BadInput, MachineFault, printable
from components.words import tr

LARGEST_FILE = 64 << 20
_LOCK_PATIENCE = 5  # seconds
_WAITS_FOR_A_READER = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


class FileInUse(MachineFault):
    """Raised when another program holds a file open, so that it cannot be written."""


class NoSuchPlace(BadInput, MachineFault):
    """Raised when a path to be written names a folder, or its folder is missing."""


def data_folder() -> Path:
    if chosen := os.environ.get("SEEDCADE_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("seedcade", appauthor=False)


def read_file(path: Path | str, limit: int = LARGEST_FILE) -> bytes:
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise BadInput(
            tr("Cannot read {path}: {cause}.", path=printable(path), cause=cause_of(error))
        ) from None
    if len(data) > limit:
        raise BadInput(
            tr(
                "{path} is too large: the limit is {limit} MB.",
                path=printable(path),
                limit=limit >> 20,
            )
        )
    return data


def read_standard_input() -> bytes:
    data = sys.stdin.buffer.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise BadInput(
            tr("Standard input is too large: the limit is {most} MB.", most=LARGEST_FILE >> 20)
        )
    return data


def require_place(path: Path | str) -> None:
    """Refuse a file to be written that is a folder, or whose folder is missing."""
    if os.path.isdir(path) or not os.path.basename(path):
        raise NoSuchPlace(
            tr("Cannot write {path}: it names a folder, not a file.", path=printable(path))
        )
    if not os.path.isdir(folder := os.path.dirname(path) or "."):
        raise NoSuchPlace(
            tr(
                "Cannot write {path}: there is no folder {folder}.",
                path=printable(path),
                folder=printable(folder),
            )
        )


def make_folder(folder: Path, mode: int = 0o777) -> None:
    """Make a folder and its parents, if they are missing. MachineFault says why it cannot."""
    try:
        folder.mkdir(mode, parents=True, exist_ok=True)
    except OSError as error:
        raise MachineFault(
            tr(
                "Cannot write in {folder}: {cause}.",
                folder=printable(folder),
                cause=cause_of(error),
            )
        ) from None


def write_file(path: Path | str, data: bytes) -> None:
    """Write a file whole or not at all.

    The exception is a file that a reader on Windows will not let go of: that is written in place.
    """
    require_place(path)
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a device or a pipe stays one
            Path(path).write_bytes(data)
        else:
            try:
                _replace(Path(os.path.realpath(path)), data)
            except FileNotFoundError:  # a window that was just starting has cleared the draft
                _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise MachineFault(
            tr("Cannot write {path}: {cause}.", path=printable(path), cause=cause_of(error))
        ) from None


def clear_drafts() -> None:
    """Delete the half-written files that a killed process has left in the data folder."""
    for folder, _, names in os.walk(data_folder()):
        for name in fnmatch.filter(names, ".*.part"):
            with contextlib.suppress(OSError):
                os.unlink(os.path.join(folder, name))


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make this folder, and keep other Seedcades out of it. The lock dies with its process."""
    from filelock import FileLock, Timeout  # here, because it would add a tenth to a launch

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock", timeout=_LOCK_PATIENCE):
            yield
    except Timeout:
        raise MachineFault(
            tr("Cannot save in {folder}: another Seedcade has locked it.", folder=printable(folder))
        ) from None
    except OSError as error:
        raise MachineFault(
            tr("Cannot save in {folder}: {cause}.", folder=printable(folder), cause=cause_of(error))
        ) from None


def cause_of(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        _write_through(draft, "wb", data)
        if not _renamed(draft, path):
            try:
                _write_through(path, "r+b", data)
            except PermissionError:
                raise FileInUse(
                    tr("Cannot write {path}: it is in use or protected.", path=printable(path))
                ) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _renamed(draft: Path, path: Path) -> bool:
    """Try for a while to rename the draft over the file, which a reader on Windows can block."""
    for seconds in (0, *_WAITS_FOR_A_READER):
        time.sleep(seconds)
        with contextlib.suppress(PermissionError):
            os.replace(draft, path)
            return True
    return False


def _write_through(path: Path, mode: str, data: bytes) -> None:
    with open(path, mode) as file:
        file.write(data)
        file.truncate()
        os.fsync(file.fileno())
