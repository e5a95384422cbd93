"""Large pictures kept as PNG files, so that a launch or a move need not rasterise them.

A file is named by the hash of its SVG, so a stale one is never used. `assets/baked` holds Home
and the adventure's rooms for the usual window, and the data folder's `cache` the Home of the last
launch, if its theme or size needed other pictures.
"""

import contextlib
import hashlib
import io
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL.PngImagePlugin import PngImageFile

import assets
from components.faults import MachineFault
from game.storage.files import data_folder, write_file
from game.ui.drawing.picture import Picture

HOME, ROOMS = assets.FOLDER / "baked" / "home", assets.FOLDER / "baked" / "rooms"
_FILES = "?" * 16 + ".png"

_noted: list[dict[str, bytes]] = []
_decoded: dict[str, tuple[bytes, Picture]] = {}


def baked(document: str, make: Callable[[str], bytes]) -> Picture:
    name = f"{hashlib.sha256(document.encode()).hexdigest()[:16]}.png"
    if name in _decoded:
        png, picture = _decoded.pop(name)
    else:
        found = (_read(folder / name) for folder in (HOME, ROOMS, data_folder() / "cache"))
        picture = Picture(png := next(filter(None, found), None) or make(document))
    for pictures in _noted:
        pictures[name] = png
    return picture


def decode_home() -> None:
    """Decode Home's pictures before they are asked for. Pillow does it without the interpreter."""
    for file in (*(data_folder() / "cache").glob(_FILES), *HOME.glob(_FILES)):
        if png := _read(file):
            (picture := Picture(png)).decode_ahead()
            _decoded[file.name] = png, picture


def forget_decoded() -> None:
    _decoded.clear()


@contextlib.contextmanager
def noting() -> Iterator[dict[str, bytes]]:
    """Collect the large pictures that are asked for in this block, by file name."""
    _noted.append({})
    try:
        yield _noted[-1]
    finally:
        _noted.pop()


def cache(pictures: dict[str, bytes]) -> None:
    with contextlib.suppress(OSError, MachineFault):  # it only saves time
        if others := {name: png for name, png in pictures.items() if not (HOME / name).exists()}:
            keep_only(others, data_folder() / "cache")


def keep_only(pictures: dict[str, bytes], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in folder.glob(_FILES):
        if file.name not in pictures:
            file.unlink()
    for name, png in pictures.items():
        if _read(folder / name) != png:
            write_file(folder / name, png)


def _read(path: Path) -> bytes | None:
    """The bytes of a PNG file, or None if it is missing or damaged."""
    try:
        png = path.read_bytes()
        PngImageFile(io.BytesIO(png)).verify()
    except (OSError, SyntaxError, IndexError):  # which is what Pillow calls some damage
        return None
    return png
