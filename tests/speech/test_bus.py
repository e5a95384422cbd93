"""The real window, heard through the real AT-SPI bus."""

import contextlib
import json
import os
import queue
import signal
import subprocess
import threading
from pathlib import Path

import pytest

from tests.desktop import PATIENCE, until

pytestmark = pytest.mark.skipif(
    not Path("/usr/lib/python3/dist-packages/pyatspi").exists(), reason="needs python3-pyatspi"
)


class Reader:
    def __init__(self, process):
        self.process, self.events, self.answers = process, [], queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        for kind, value in map(json.loads, self.process.stdout):
            self.answers.put(value) if kind == "done" else self.events.append((kind, value))

    def do(self, order):
        print(order, file=self.process.stdin, flush=True)
        return self.answers.get(timeout=PATIENCE)

    def said(self, words):
        return [text for kind, text in self.events if kind == "said" and words in text]

    def node(self, name):
        return next((node for node in self.do("tree") if node["name"] == name), None)


@contextlib.contextmanager
def started(command, environment):
    """A process, which is ended with all that it has started."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@pytest.fixture
def reader(desktop, tmp_path_factory, monkeypatch):
    """A session bus of the test's own, with a reader on it that is not yet switched on."""
    folder = tmp_path_factory.mktemp("bus")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
    monkeypatch.delenv("AT_SPI_BUS_ADDRESS", raising=False)
    own = {"DISPLAY": desktop.display, "GSETTINGS_BACKEND": "memory"}
    daemon = ["dbus-daemon", "--session", "--print-address", f"--address=unix:path={folder}/bus"]
    with started(daemon, os.environ | own) as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        script = Path(__file__).with_name("atspi_reader.py")
        with started(["/usr/bin/python3", "-I", script], os.environ | own) as process:
            yield Reader(process)


def test_a_reader_hears_the_window_and_presses_things(desktop, reader):
    desktop.open()
    assert reader.do("tree") == []
    reader.do("on")
    until(lambda: reader.said("F3 reads the screen"))
    desktop.keys("Tab")
    until(lambda: ("focus", ["push button", "Mines. Tread lightly, count twice"]) in reader.events)

    reader.do("press Modes and saves of Mines")
    until(lambda: reader.said("Every board can be cleared"))
    assert reader.node("Beginner")["role"] == "radio button"
    assert "checked" not in reader.node("Expert")["states"]
    reader.do("press Expert")
    until(lambda: "checked" in reader.node("Expert")["states"])
    reader.do("focus A seed or a code, if you have one")
    until(lambda: "focused" in reader.node("A seed or a code, if you have one")["states"])
    desktop.keys("4 2")
    until(lambda: reader.node("A seed or a code, if you have one")["text"] == "42")

    reader.do("press Start")
    until(lambda: reader.said("99 of 99 mines left"))
    assert [reader.node(name)["description"] for name in ("Hint", "Undo")] == ["", "greyed out"]
    desktop.keys("space")
    until(lambda: reader.said("Opened"))
    for times in (1, 2):
        desktop.keys("m")
        until(lambda times=times: len(reader.said("Sound is o")) == times)

    before = len(reader.said("99 of 99 mines left"))
    reader.do("off")
    until(lambda: reader.do("tree") == [])
    reader.do("on")
    until(lambda: len(reader.said("99 of 99 mines left")) > before)
    desktop.keys("q q")
    assert desktop.process.wait(PATIENCE) == 0 and desktop.error_output() == ""
