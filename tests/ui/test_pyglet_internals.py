"""Each private name in `pyglet_internals.py` still does its job, in a real window."""

import os
import re
import subprocess
import sys
import time
from importlib import metadata
from types import SimpleNamespace

import pytest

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


@pytest.mark.parametrize(
    ("file", "lines"),
    [
        ("app/cocoa.py", ["self._pyglet_loop.has_exit = True", "self.appdelegate = ", "NSDate = "]),
        ("app/cocoa.py", ["self._pyglet_loop.nsapp_step()", "self._timer = NSTimer.scheduled"]),
        ("window/cocoa/pyglet_view.py", ["dy = -nsevent.deltaY()", "scroll_y = getMouseDelta("]),
        ("window/win32/__init__.py", ["_get_window_proc(self._event_handlers)", "self._hwnd = "]),
    ],
)
def test_what_only_another_system_can_import_is_still_there(file, lines):
    source = metadata.distribution("pyglet").locate_file(f"pyglet/{file}").read_text("utf-8")
    assert all(line in source for line in lines)


def check_the_mac_s_timer(internals):
    """With stand-ins for Cocoa's timer and dates."""
    import pyglet

    dates, sleeps = SimpleNamespace(dateWithTimeIntervalSinceNow_=float), []
    sys.modules["pyglet.app.cocoa"] = SimpleNamespace(NSDate=dates)
    loop = pyglet.app.platform_event_loop
    loop.nsapp_step, loop._timer = pyglet.clock.tick, SimpleNamespace(setFireDate_=sleeps.append)
    internals.let_an_arm_mac_sleep(loop)
    loop.nsapp_step()
    internals.schedule(print, 0.02)
    assert sleeps[0] == 0.5 and sleeps[1] < 0.025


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

    check_the_mac_s_timer(internals)
    assert all(internals.x11_handles(window))

    internals.use_audio_driver(driver := openal.create_audio_driver())
    assert pyglet.media.get_audio_driver() is driver and internals.set_mixing(driver, False)


if __name__ == "__main__":
    check_in_a_window()
