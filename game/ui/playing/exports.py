"""Files that the window writes for the player to pass on."""

import io
import itertools
from pathlib import Path

from PIL import Image

from components.words import tr
from game.storage.files import data_folder, make_folder, write_file
from game.ui.playing.shell import Shell


def export(app: Shell, name: str, data: bytes) -> Path:
    """Write `exports/NAME` in the data folder, beside any file of that name, and say where."""
    folder, wanted = data_folder() / "exports", Path(name)
    make_folder(folder)
    numbered = (f"{wanted.stem}-{n}{wanted.suffix}" for n in itertools.count(2))
    path = next(folder / n for n in itertools.chain([name], numbered) if not (folder / n).exists())
    write_file(path, data)
    app.notify(tr("Saved as {path}", path=path), "sprout")
    return path


def export_picture(app: Shell, stem: str, image: Image.Image) -> None:
    file = io.BytesIO()
    image.save(file, "png", compress_level=3)
    export(app, f"{stem}.png", file.getvalue())
