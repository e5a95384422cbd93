"""The licence of everything that a build has bundled, found from the files that went in."""

import re
import shutil
import subprocess
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

_NOT_IN_ANY_WHEEL = Path(__file__).parent / "licences"
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|sboms/|.*(LICEN[CS]E|COPYING))", re.IGNORECASE)


def write_licences(folder: Path, sources: list[str]) -> None:
    shutil.copytree(_NOT_IN_ANY_WHEEL, folder)
    for name, text in (*_of_python(), *_of_packages(sources), *_of_system_libraries(sources)):
        (folder / f"{name}.txt").write_text(text, "utf-8")


def _of_python() -> Iterator[tuple[str, str]]:
    library = Path(sysconfig.get_path("stdlib"))
    file = next(f for folder in (library, library.parent) for f in folder.glob("LICENSE*.txt"))
    yield "python", file.read_text("utf-8")


def _of_packages(sources: list[str]) -> Iterator[tuple[str, str]]:
    bundled = {Path(source).resolve() for source in sources}
    for package in metadata.distributions():
        files, site = package.files or [], Path(str(package.locate_file(""))).resolve()
        # PyInstaller's loader is in the executable itself.
        if package.name == "pyinstaller" or any(site / file in bundled for file in files):
            texts = [f"{f}\n\n{f.read_text()}" for f in files if _LICENCE_FILE.search(str(f))]
            yield package.name, "\n\n".join(texts) or package.metadata["License"]


def _of_system_libraries(sources: list[str]) -> Iterator[tuple[str, str]]:
    """The licences of bundled system libraries, from Debian's copyright files."""
    if not shutil.which("dpkg"):
        return
    for source in sources:
        if re.match(r"(/usr)?/lib/[^/]*-linux-[^/]*/lib", source):
            pattern = f"*/{Path(source).resolve().name}"
            owner = subprocess.run(["dpkg", "-S", pattern], capture_output=True, text=True).stdout
            file = Path("/usr/share/doc", owner.partition(":")[0], "copyright")
            if file.exists():
                yield file.parent.name, file.read_text("utf-8", "replace")
            else:
                yield Path(source).name, f"From the system that built this: see {file} there.\n"
