"""The real window, on a virtual display."""

import contextlib
import os
import signal
import subprocess
import time
from array import array

import numpy as np
import pytest
from PIL import ImageChops, ImageStat

from game.codes.share_codes import share_code
from game.cup import progress
from game.cup.cups import ROUNDS, daily_cup
from game.cup.messages import cup_message
from game.dailies import today
from game.storage.scores import row_of
from game.storage.settings import Settings, store_changes
from game.ui.platform.sounds import pitch
from tests.desktop import until
from tests.playing import complaint, play, state
from tests.ui.driver import Driver


@contextlib.contextmanager
def clipboard_holding(desktop, text):
    command = ["xclip", "-display", desktop.display, "-selection", "clipboard"]
    with subprocess.Popen(
        [*command, "-quiet"], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as owner:
        try:
            owner.stdin.write(text.encode())
            owner.stdin.close()
            until(lambda: subprocess.run([*command, "-o"], capture_output=True).stdout)
            yield owner
        finally:
            owner.kill()


def test_from_the_menu_to_a_shared_world_and_out(desktop):
    desktop.open()
    expected = Driver().picture()
    assert max(ImageStat.Stat(ImageChops.difference(desktop.picture(), expected)).mean) < 0.5
    desktop.keys("shift+n 1 2 3 shift+s space space c")
    run = play("dungeon", "wait; wait", seed=123)
    assert state("text", "--from", desktop.saved("dungeon", moves=2))["hash"] == run.hash
    paste = ["xclip", "-display", desktop.display, "-selection", "clipboard", "-o"]
    assert subprocess.check_output(paste, text=True, timeout=60) == share_code(run.start)
    desktop.keys("q q")
    assert desktop.process.wait(60) == 0 and desktop.error_output() == ""


def test_a_cup_s_message_is_copied_whole_with_its_emoji(desktop):
    cup = daily_cup(today())
    for number in range(ROUNDS):
        progress.finish_round(cup, number, row_of(progress.begin_round(cup, number)))
    store_changes(Settings(name="Zo\u00eb"), {})
    desktop.open()
    desktop.keys("y Return Return")
    paste = ["xclip", "-display", desktop.display, "-selection", "clipboard", "-o"]
    copied = until(lambda: subprocess.run(paste, capture_output=True, timeout=60).stdout)
    assert copied.decode() == cup_message(cup, progress.finished_rounds(cup), "Zo\u00eb", 1)


def test_a_pasted_code_opens_and_a_frozen_clipboard_does_not_hang(desktop):
    desktop.open()
    run = play("2048", "left", seed=5, size=8)
    with clipboard_holding(desktop, f"Try this: {share_code(run.start)}") as owner:
        desktop.keys("ctrl+v")
        desktop.saved("2048")
        owner.send_signal(signal.SIGSTOP)
        desktop.keys("ctrl+v a")
        assert state("text", "--from", desktop.saved("2048", moves=1))["hash"] == run.hash


def test_a_refusal_is_heard(desktop, tmp_path):
    recording, settings = tmp_path / "heard.wav", tmp_path / "alsoft.conf"
    settings.write_text(
        "[general]\ndrivers=wave\nchannels=mono\nsample-type=int16\nfrequency=44100\n"
        f"[wave]\nfile={recording}\n"
    )
    desktop.open("play", "2048", environment=os.environ | {"ALSOFT_CONF": str(settings)})

    def heard():
        desktop.keys("u")
        time.sleep(0.4)
        data = recording.read_bytes()[68:] if recording.exists() else b""
        samples = array("h", data[: len(data) // 2 * 2])
        return max(samples, default=0) > 1000 and samples

    samples = until(heard)
    loudest = np.abs(np.fft.rfft(samples)).argmax() * 44100 / len(samples)
    assert loudest == pytest.approx(pitch(-5), rel=0.05) and max(samples) < 32767 / 3.9


def test_old_gl_gets_a_plain_message(desktop):
    old = {"DISPLAY": desktop.display, "MESA_GL_VERSION_OVERRIDE": "3.2"}
    assert "OpenGL 3.3" in complaint("play", "2048", status=1, **old)
