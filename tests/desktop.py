"""The real window on a virtual display, driven by xdotool."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from tests.playing import PROJECT, SEEDCADE

PATIENCE = 90  # seconds; only a failing test waits this long


@contextlib.contextmanager
def virtual_display(size="1280x720"):
    if not shutil.which("Xvfb"):
        pytest.skip("window tests need Xvfb")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{server.stdout.readline().decode().strip()}"
        finally:
            server.terminate()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return value


class Desktop:
    def __init__(self, display):
        self.display, self.process = display, None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process and self.process.poll() is None:
            self.process.kill()
            self.process.wait()

    def open(self, *arguments, program=SEEDCADE, cwd=PROJECT, environment=None):
        """Returns once the first frame is on the screen."""
        self.errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        environment = (os.environ if environment is None else environment) | {
            "DISPLAY": self.display
        }
        command = [*program, *map(str, arguments)]
        self.process = subprocess.Popen(command, cwd=cwd, env=environment, stderr=self.errors)
        until(
            lambda: (
                self.process.poll() is not None or not self.picture().resize((64, 36)).getcolors(8)
            )
        )
        assert self.process.poll() is None, self.error_output()
        self.window = self.do("search", "--onlyvisible", "--name", "Seedcade").split()[0]
        self.do("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def do(self, *command):
        environment = os.environ | {"DISPLAY": self.display}
        return subprocess.check_output(
            ["xdotool", *map(str, command)], env=environment, text=True, timeout=PATIENCE
        )

    def keys(self, keys, apart=20):
        self.do("key", "--delay", apart, *keys.split())

    def click(self, x, y, button=1):
        self.do("mousemove", x, y, "click", button)

    def picture(self):
        from PIL import ImageGrab

        return ImageGrab.grab(xdisplay=self.display)

    def error_output(self):
        self.errors.seek(0)
        return self.errors.read()

    def saved(self, game, moves=None):
        """The save, once it exists and has this many moves."""
        path = Path(os.environ["SEEDCADE_HOME"], "saves", f"{game}.json")
        until(lambda: path.exists() and moves in (None, json.loads(path.read_bytes())["moves"]))
        return path
