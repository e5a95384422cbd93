"""Readers, second windows, full disks and every way of leaving."""

import contextlib
import errno
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from components.faults import MachineFault
from game.catalog import find_game
from game.cli.main import main
from game.storage import files
from game.storage.save_format import decode_save, encode_save
from game.storage.saves import Slot
from game.storage.settings import load_settings
from tests.desktop import until
from tests.playing import PROJECT, SEEDCADE, play, seedcade
from tests.ui.driver import Driver

GAME = find_game("2048")
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def refuse(*_):
    raise PermissionError(errno.EACCES, "Access is denied")


def store_twice(between):
    slot, run = Slot(GAME), play("2048", "auto")
    slot.store(encode_save(run))
    run.play("auto")
    with slot.path.open("rb"):  # on Windows, this alone forbids replacing it
        between()
        slot.store(encode_save(run))
    return run


@pytest.mark.parametrize("as_windows", [False, True])
def test_a_save_survives_a_reader(monkeypatch, home, as_windows):
    run = store_twice(lambda: as_windows and monkeypatch.setattr(os, "replace", refuse))
    assert Slot(GAME).load().hash == run.hash and not list(home.rglob("*.part"))


def test_a_save_goes_beside_a_file_that_a_reader_lets_nobody_change(monkeypatch):
    replace, write, held = os.replace, files._write_through, Slot(GAME).path.resolve()

    def hold():
        monkeypatch.setattr(os, "replace", lambda a, b: (refuse if b == held else replace)(a, b))
        monkeypatch.setattr(
            files, "_write_through", lambda p, *a: (refuse if p == held else write)(p, *a)
        )

    run = store_twice(hold)
    assert Slot(GAME).load(Slot(GAME).unfinished()[-1].path).hash == run.hash


def test_a_locked_folder_keeps_another_writer_out(home, monkeypatch):
    monkeypatch.setattr(files, "_LOCK_PATIENCE", 0.05)
    with files.locked(home / "saves"), pytest.raises(MachineFault, match="another Seedcade"):
        Slot(GAME).store(encode_save(play("2048")))


def test_two_windows_keep_each_other_s_settings():
    first, second = Driver().app, Driver().app
    for app, changes in (
        (first, {"theme": "light", "keys": {"up": ("i",), "flag": ("k",)}}),
        (second, {"volume": 10, "keys": {"down": ("k",)}}),
        (first, {"muted": True}),
    ):
        app.change_settings(**changes)
        app.writer.wait()
    stored, _ = load_settings()
    assert (stored.theme, stored.volume, stored.muted) == ("light", 10, True)
    assert stored.keys == {"up": ("i",), "down": ("k",)}


@pytest.mark.parametrize("is_still_full", [True, False])
def test_save_and_leave_says_when_it_could_not(monkeypatch, is_still_full):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    window = Driver(play("2048", seed=5, size=8))
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        window.keys("a")
        window.wait(1)
        window.keys("s escape")
        assert "Play goes on" in window.toast
        if not is_still_full:
            disk.undo()
        window.press("Save and leave")
    assert window.toast.startswith("Could not save") == is_still_full


@pytest.mark.parametrize(("name", "status"), [("SIGHUP", 0), ("SIGINT", 130)])
def test_the_window_saves_when_it_is_told_to_end(desktop, name, status):
    desktop.open("play", "2048", "--seed", 5, "-o", "size=8")
    desktop.keys("a s c")
    paste = ["xclip", "-display", desktop.display, "-selection", "clipboard", "-o"]
    until(lambda: subprocess.run(paste, capture_output=True).stdout)
    desktop.process.send_signal(getattr(signal, name))
    assert desktop.process.wait(60) == status and desktop.error_output() == ""
    assert Slot(GAME).load().moves == 2


@pytest.mark.parametrize(
    "way",
    [
        "closed pipe",
        pytest.param("SIGHUP", marks=on_linux),
        pytest.param("SIGTERM", marks=on_linux),
    ],
)
def test_text_writes_its_save_however_it_ends(tmp_path, way):
    save = tmp_path / "save.json"
    command = [*SEEDCADE, "text", "2048", "--trace", "--moves-file", "-", "--save", save]
    with subprocess.Popen([*command, "--moves", "auto"], cwd=PROJECT, **PIPES) as text:
        assert [json.loads(text.stdout.readline())["moves"] for _ in range(2)] == [0, 1]
        if way == "closed pipe":
            text.stdout.close()
            text.stdin.write(b"hint\n")
            text.stdin.close()
        else:
            text.send_signal(getattr(signal, way))
        assert text.stderr.read() == b""
    assert decode_save(save.read_bytes()).moves == 1


@on_linux
def test_text_under_nohup_plays_on_after_a_hangup():
    command = ["nohup", *SEEDCADE, "text", "2048", "--trace", "--moves-file", "-"]
    with subprocess.Popen(command, cwd=PROJECT, **PIPES) as text:
        assert json.loads(text.stdout.readline())["moves"] == 0
        text.send_signal(signal.SIGHUP)
        output, _ = text.communicate(b"auto\n", timeout=60)
    assert text.returncode == 0 and json.loads(output.splitlines()[0])["moves"] == 1


def test_closed_standard_streams_are_no_error(monkeypatch, tmp_path):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(["text", "2048", "--moves-file", "-", "--save", str(tmp_path / "save")]) == 0
    assert (tmp_path / "save").exists()


def test_a_pipe_gets_utf8_in_any_locale():
    latin = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "\u017c" in seedcade("text", "2048", "--moves-file", "-", input="\u017c", **latin).stdout


@on_linux
@pytest.mark.parametrize("way", ["Ctrl+C", "killed"])
def test_autoplay_of_the_most_games_ends_whole(way):
    def family():
        found = []
        for file in Path("/proc").glob("[0-9]*/stat"):
            with contextlib.suppress(OSError):
                status, _, group = file.read_text().rpartition(")")[2].split()[:3]
                found += [file] * (int(group) == process.pid and status != "Z")
        return found

    command = [*SEEDCADE, "autoplay", "2048", "--games", "100000", "--json"]
    with subprocess.Popen(command, cwd=PROJECT, start_new_session=True, **PIPES) as process:
        until(lambda: len(family()) > 2)
        if way == "killed":
            time.sleep(1)
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)  # while the workers are still starting
            output, errors = process.communicate(timeout=90)
            assert json.loads(output)["summary"]["interrupted"] and errors == b""
        until(lambda: not family())
