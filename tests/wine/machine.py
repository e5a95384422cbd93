"""A Wine prefix and a Windows Python, kept in a cache that every checkout shares."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
from packaging.requirements import Requirement

from tests.playing import PROJECT

CACHE = Path(os.environ.get("SEEDCADE_WINE_CACHE") or platformdirs.user_cache_path("seedcade-wine"))
PREFIX, PYTHON_HOME = CACHE / "prefix", CACHE / "python"
PYTHON = PYTHON_HOME / "python.exe"
WINE = shutil.which("wine64", path="/usr/lib/wine") or "wine"
_WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"}
# resvg needs this function, which Wine 8 lacks.
_PROCESS_PRNG = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def windows_path(path):
    return "Z:" + str(Path(path).resolve()).replace("/", "\\")


def environment():
    """For any Windows program. It does not lead to the Windows Python."""
    paths = {name: os.environ.get(name) for name in ("SEEDCADE_HOME", "SEEDCADE_CASES")}
    return {
        **os.environ,
        **{name: windows_path(path) for name, path in paths.items() if path},
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        # numpy needs the real ucrtbase.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b",
        "PYGLET_WIN32_DISABLE_XINPUT": "1",
        "LC_ALL": "C.UTF-8",  # for file names
    }


def run_python(*arguments):
    """Returns the exit status. Output goes through a pipe: with a file, Python does not start."""
    own = {
        "WINEPATH": ";".join(map(windows_path, (PYTHON_HOME, PYTHON_HOME / "Library/bin"))),
        "PYTHONPYCACHEPREFIX": windows_path(CACHE / "bytecode"),
    }
    with subprocess.Popen(
        [WINE, PYTHON, *map(str, arguments)],
        cwd=PROJECT,
        env=environment() | own,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as python:
        while output := python.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return python.returncode


def start():
    """Boot Wine with no pipe open, or its services would hold the first program's pipe."""
    subprocess.run(["wineserver", "--persistent"], env=environment(), stderr=subprocess.DEVNULL)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run([WINE, "wineboot"], env=environment(), check=True, **quiet)


def stop():
    """End this prefix's server, and with it any program that is left."""
    subprocess.run(["wineserver", "--kill"], env=environment())
    subprocess.run(["wineserver", "--wait"], env=environment())


def set_up():
    """Do whatever the cache still lacks. Wine has to be started."""
    _make_python()
    _install_packages()
    _mend_prefix()


def _make_python():
    if PYTHON.exists():
        return
    if not shutil.which("micromamba"):
        sys.exit("run: a Windows Python comes from conda-forge, so `./run wine` needs micromamba")
    where = ["--prefix", PYTHON_HOME, "--platform", "win-64", "--channel", "conda-forge"]
    subprocess.run(["micromamba", "create", "--yes", "--quiet", *where, "python=3.11"], check=True)


def _install_packages():
    """Those that the requirements files pin for Windows. A receipt says which are there."""
    site, pins = PYTHON_HOME / "Lib/site-packages", set()
    for name in ("requirements.txt", "requirements-dev.txt"):
        lines = (line.partition("#")[0] for line in (PROJECT / name).read_text().splitlines())
        for pin in map(Requirement, filter(str.strip, lines)):
            if not pin.marker or pin.marker.evaluate(_WINDOWS):
                pins.add(f"{pin.name}{pin.specifier}")
    receipt = site / "pins.txt"
    installed = set(receipt.read_text().split()) if receipt.exists() else set()
    if installed - pins:
        shutil.rmtree(site)
        installed = set()
    if missing := sorted(pins - installed):
        print(f"run: installing {len(missing)} packages for Windows", flush=True)
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--no-compile"]
        wheels = ["--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:"]
        subprocess.run([*pip, *wheels, "--no-deps", "--target", site, *missing], check=True)
        receipt.write_text("\n".join(sorted(pins)))


def _mend_prefix():
    library = PREFIX / "drive_c/windows/system32/bcryptprimitives.dll"
    if (exports := PREFIX / "exports.def").exists():
        return
    subprocess.run([WINE, "winecfg", "-v", "win10"], env=environment(), check=True)
    draft, empty = PREFIX / "draft.def", PREFIX / "empty.o"
    draft.write_text(_PROCESS_PRNG)
    subprocess.run(["x86_64-w64-mingw32-as", "-o", empty, os.devnull], check=True)
    link = ["x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", library, empty, draft]
    subprocess.run(link, check=True)
    draft.rename(exports)
