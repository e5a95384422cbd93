"""`./run build`: `dist/seedcade/`, and an archive of it with an icon, a launcher and licences."""

import argparse
import json
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from game import __version__
from game.packaging.contents import PROJECT
from game.packaging.licensing import write_licences
from game.ui.drawing.sprites import symbol_picture

# Stripping breaks the libraries that numpy and Pillow have patched, so only these are stripped.
_STRIPPED = (
    *("libpython*", "python3*/lib-dynload/*.so", "tcod*/**/*.so*", "pymunk/*.so"),
    *("aiohttp/**/*.so", "frozenlist/*.so", "multidict/*.so", "propcache/*.so", "yarl/*.so"),
)
_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_DESKTOP_ENTRY = """[Desktop Entry]
Type=Application
Name=Seedcade
Comment=Many games. One seed. Pass it on.
Exec=seedcade
Icon=seedcade
Terminal=false
Categories=Game;LogicGame;
"""


def build(dist: Path, work: Path) -> Path:
    """Build the executable's folder in `dist`, and return the path of its archive."""
    work.mkdir(parents=True, exist_ok=True)
    symbol_picture("app-icon", 256, 256).image.save(work / "seedcade.png")
    recipe = Path(__file__).with_name("seedcade.spec")
    places = ["--distpath", str(dist), "--workpath", str(work)]
    pyinstaller = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "ERROR"]
    quiet = os.environ | {"PYGLET_AUDIO": "silent"}  # its hooks import arcade
    subprocess.run([*pyinstaller, *places, str(recipe)], cwd=PROJECT, env=quiet, check=True)

    folder = dist / "seedcade"
    if sys.platform == "linux":
        binaries = [f for pattern in _STRIPPED for f in (folder / "_internal").glob(pattern)]
        subprocess.run(["strip", "--strip-debug", *binaries], check=True)
        (folder / "seedcade.desktop").write_text(_DESKTOP_ENTRY)
    elif sys.platform == "darwin":
        _hold_the_app(folder, dist / "Seedcade.app")
    for file in (work / "seedcade.png", PROJECT / "LICENSE"):
        shutil.copy(file, folder)
    write_licences(folder / "licences", json.loads((work / "seedcade/sources.json").read_text()))
    system = _SYSTEMS.get(sys.platform, sys.platform)
    name = f"seedcade-{__version__}-{system}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(dist / name), kind, dist, folder.name))


def _hold_the_app(folder: Path, app: Path) -> None:
    """Replace the folder's contents with the macOS app and a link that runs its commands."""
    shutil.rmtree(folder)
    folder.mkdir()
    app.rename(folder / app.name)
    (folder / "seedcade").symlink_to(f"{app.name}/Contents/MacOS/seedcade")


def megabytes(path: Path) -> float:
    files = [path] if path.is_file() else [f for f in path.rglob("*") if not f.is_dir()]
    return sum(file.lstat().st_size for file in files) / 1e6


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="./run build")
    for place in ("dist", "build"):
        parser.add_argument(place, nargs="?", type=Path, default=PROJECT / place)
    chosen = parser.parse_args()
    archive = build(chosen.dist.resolve(), chosen.build.resolve())
    for made in (archive.with_name("seedcade"), archive):
        print(f"{made}: {megabytes(made):.0f} MB")
