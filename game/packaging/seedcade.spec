# ruff: noqa: F821  (PyInstaller supplies the names that are not imported)
"""The PyInstaller recipe. `./run build` uses it."""

import json
from pathlib import Path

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

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="seedcade",
    icon=str(Path(workpath).parent / "seedcade.png"),
)
COLLECT(program, binaries, datas, name="seedcade")
