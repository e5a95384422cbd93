# ruff: noqa: F821  (PyInstaller supplies the names that are not imported)
"""The PyInstaller recipe. `./run build` uses it."""

import json
import sys
from pathlib import Path

from packaging.version import Version

from game import __version__
from game.packaging import contents

found = Analysis(
    [str(contents.PROJECT / "game" / "__main__.py")],
    pathex=[str(contents.PROJECT)],
    datas=contents.data_files(),
    hiddenimports=contents.modules(),
    excludes=contents.UNUSED_MODULES,
)
binaries, datas = contents.trimmed(found.binaries), contents.trimmed(found.datas)
sources = [source for _, source, _ in (*found.pure, *binaries, *datas) if source]
Path(workpath, "sources.json").write_text(json.dumps(sources))

scripts = [script for script in found.scripts if script[0] not in contents.UNUSED_HOOKS]
archive, icon = PYZ(found.pure), str(Path(workpath).parent / "seedcade.png")


def program(name, **options):
    return EXE(archive, scripts, exclude_binaries=True, name=name, icon=icon, **options)


def windows_version(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*Version(__version__).release, 0, 0, 0)[:4]
    texts = dict.fromkeys(("ProductName", "FileDescription"), "Seedcade")
    texts |= dict.fromkeys(("ProductVersion", "FileVersion"), __version__)
    texts["OriginalFilename"] = f"{name}.exe"
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])  # US English, in Unicode
    parts = [info.StringFileInfo([table]), info.VarFileInfo([language])]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)


if sys.platform == "win32":  # whose names ignore case, so the second cannot be `seedcade`
    programs = [
        program(name, console=console, version=windows_version(name))
        for name, console in (("Seedcade", False), ("seedcade-cli", True))
    ]
else:
    programs = [program("seedcade", console=sys.platform != "darwin")]
folder = COLLECT(*programs, binaries, datas, name="seedcade")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Seedcade.app",
        icon=icon,
        bundle_identifier="seedcade.Seedcade",
        version=__version__,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.games",
            "NSHighResolutionCapable": True,
        },
    )
