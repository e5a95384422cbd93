"""`./run wine [STAGE...] [PYTEST ARGUMENTS]`. With no stage, all of them."""

import os
import subprocess
import sys
import time
from itertools import takewhile

from filelock import FileLock

from tests.desktop import virtual_display
from tests.playing import PROJECT
from tests.wine import machine


def run_tests(arguments):
    """The suite, on the Windows Python. What needs Linux skips itself."""
    arguments = arguments or ["-n", "auto", "--dist", "loadfile"]
    return machine.run_python("-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments)


def build(_):
    """The zip, in `dist/wine/`."""
    places = PROJECT / "dist/wine", machine.CACHE / "build"
    return machine.run_python("-m", "game.packaging.build", *map(machine.windows_path, places))


def play(arguments):
    """The zip's programs, driven from Linux and compared with it."""
    pytest = [sys.executable, "-m", "pytest", "-q", "tests/wine/package_checks.py", *arguments]
    display = {"SEEDCADE_WINE_DISPLAY": os.environ["DISPLAY"]}
    return subprocess.call(pytest, cwd=PROJECT, env=os.environ | display)


STAGES = {"setup": lambda _: 0, "tests": run_tests, "build": build, "play": play}


def main(arguments):
    chosen = list(takewhile(STAGES.__contains__, arguments))
    if arguments and not chosen:
        sys.exit(f"run: the stages of `wine` are {', '.join(STAGES)}, not {arguments[0]}")
    machine.PREFIX.mkdir(parents=True, exist_ok=True)
    failed = []
    with FileLock(machine.CACHE / "lock"), virtual_display("1400x900") as display:
        os.environ["DISPLAY"] = display
        try:
            machine.start()
            machine.set_up()
            for stage in chosen or STAGES:
                began = time.monotonic()
                if STAGES[stage](arguments[len(chosen) :]):
                    failed.append(stage)
                outcome = "FAILED" if stage in failed else "passed"
                print(f"wine {stage}: {outcome} in {time.monotonic() - began:.0f} s", flush=True)
        finally:
            machine.stop()
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
