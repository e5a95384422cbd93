"""Each private name in `pyglet_internals.py` still does its job, in a real window."""

import os
import re
import subprocess
import sys
import time

from game.ui.platform.launch import open_window
from tests.playing import PROJECT


def test_the_private_names_still_work(desktop):
    environment = os.environ | {"DISPLAY": desktop.display, "ALSOFT_DRIVERS": "null"}
    command = [sys.executable, "-m", "tests.ui.test_pyglet_internals"]
    subprocess.run(command, cwd=PROJECT, env=environment, check=True, timeout=120)


def test_no_other_file_of_the_platform_reaches_into_a_library():
    for file in (PROJECT / "game" / "ui" / "platform").glob("*.py"):
        if file.name != "pyglet_internals.py":
            assert not re.findall(r"(?<!self)\._[a-z]\w*", file.read_text("utf-8")), file


def check_in_a_window():
    window = open_window()
    import pyglet
    from pyglet.media.drivers import openal

    from game.ui.platform import pyglet_internals as internals

    assert "_file_drops" in vars(pyglet.window.BaseWindow) and window._file_drops
    window.pressed_keys.add(1)
    internals.forget_pressed_keys(window)
    assert not window.pressed_keys

    pyglet.clock.tick()
    time.sleep(0.1)
    began, called = time.perf_counter(), []
    internals.schedule(lambda _: called.append(time.perf_counter()), 0.1)
    while not called:
        pyglet.clock.tick()
    assert called[0] - began > 0.09

    internals.use_audio_driver(driver := openal.create_audio_driver())
    assert pyglet.media.get_audio_driver() is driver and internals.set_mixing(driver, False)


if __name__ == "__main__":
    check_in_a_window()
