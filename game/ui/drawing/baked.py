"""Large pictures kept as PNG files, so that a launch or a move need not rasterise them.

A file is named by the hash of its SVG, so a stale one is never used. `assets/baked` holds the menu
and the adventure's rooms for the usual window, and the data folder's `cache` the menu of the last
launch, if its theme or size needed other pictures.
"""

import contextlib
import hashlib
import io
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

import assets
from components.faults import MachineFault
from game.storage.files import data_folder, write_file

SHIPPED = assets.FOLDER / "baked"
_FEWEST_PIXELS = 20_000  # a smaller picture is as quick to make as to read

_noted: list[dict[str, Image.Image]] = []


def baked(document: str, pixels: int, make: Callable[[str], Image.Image]) -> Image.Image:
    if pixels < _FEWEST_PIXELS:
        return make(document)
    name = f"{hashlib.sha256(document.encode()).hexdigest()[:16]}.png"
    image = _read(SHIPPED / name) or _read(data_folder() / "cache" / name) or make(document)
    for pictures in _noted:
        pictures[name] = image
    return image


@contextlib.contextmanager
def noting() -> Iterator[dict[str, Image.Image]]:
    """Collects the large pictures that are asked for, by file name."""
    _noted.append({})
    try:
        yield _noted[-1]
    finally:
        _noted.pop()


def cache(pictures: dict[str, Image.Image]) -> None:
    with contextlib.suppress(OSError, MachineFault):  # it only saves time
        if others := {n: image for n, image in pictures.items() if not (SHIPPED / n).exists()}:
            keep_only(others, data_folder() / "cache", effort=1)


def keep_only(pictures: dict[str, Image.Image], folder: Path, effort: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    present = {file.name for file in folder.glob("?" * 16 + ".png")}
    for name in present - set(pictures):
        (folder / name).unlink()
    for name in set(pictures) - present:
        file = io.BytesIO()
        pictures[name].save(file, "png", compress_level=effort)
        write_file(folder / name, file.getvalue())


def _read(path: Path) -> Image.Image | None:
    try:
        with Image.open(path, formats=["png"]) as image:
            decoded: Image.Image = image.convert("RGBA")
            return decoded
    except (OSError, SyntaxError):  # which is what Pillow calls some damage
        return None
