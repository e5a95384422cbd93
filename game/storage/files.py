"""Reading files within a limit, and writing them whole or not at all."""

import contextlib
import os
from pathlib import Path

from components.faults import BadInput, MachineFault

LARGEST_FILE = 64 << 20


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
        raise BadInput(f"Cannot read {path}: {cause_of(error)}.") from None
    if len(data) > limit:
        raise BadInput(f"{path} is too large: the limit is {limit >> 20} MB.")
    return data


def write_file(path: Path | str, data: bytes) -> None:
    """If this fails, or the process dies, the file is as it was."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a device or a pipe stays one
            Path(path).write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise MachineFault(f"Cannot write {path}: {cause_of(error)}.") from None


def cause_of(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
