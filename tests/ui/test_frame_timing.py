"""When the real window shows what it has painted, in a process of its own."""

import json
import os
import subprocess
import sys

from PIL import ImageChops, ImageGrab

from game.ui.platform.launch import open_window
from tests.playing import PROJECT


def test_a_waiting_frame_is_shown_once_or_replaced(desktop):
    command = [sys.executable, "-m", "tests.ui.test_frame_timing"]
    environment = os.environ | {"DISPLAY": desktop.display, "LIBGL_ALWAYS_SOFTWARE": "1"}
    found = json.loads(subprocess.check_output(command, cwd=PROJECT, env=environment, timeout=300))
    assert found == {
        "nothing": ["paint", "flip"],
        "a key": ["paint", "paint", "flip"],
        "a resize": ["paint", "paint", "flip"],
        "the end of the launch": ["paint", "paint", "flip"],
        "an uncovering": ["paint", "flip", "paint", "flip"],
    }


def interrupt_waiting_frames():
    """For each thing that can come between painting and showing, what the window then does."""
    window, steps, found = open_window(), [], {}
    import pyglet

    def noted(name, step):
        return lambda: (steps.append(name), step())

    def picture():
        window.ctx.finish()
        return ImageGrab.grab(xdisplay=os.environ["DISPLAY"])

    window.app.begin(None)
    window.app.writer.wait()
    window.app.wake = lambda seconds=0: None  # or Home would ask for a frame at midnight
    window.app.next_frame_at = None
    window.draw_frame()
    home = picture()
    window.paint, window.flip = noted("paint", window.paint), noted("flip", window.flip)
    window._speaker.switch_on = window._meet_screen_reader = lambda: None
    for name, interrupt in {
        "nothing": lambda: None,
        "a key": lambda: window.on_key_press(pyglet.window.key.LSHIFT, 0),
        "a resize": lambda: window.draw(0),
        "the end of the launch": lambda: window._finish_launch(0),
        "an uncovering": window.on_expose,
    }.items():
        window.draw_frame(may_wait=True)
        interrupt()
        while pyglet.clock.get_sleep_time(True) < 5:
            pyglet.clock.tick()
        found[name], steps[:] = list(steps), []
        assert not ImageChops.difference(home, picture()).getbbox(), name
    return found


if __name__ == "__main__":
    print(json.dumps(interrupt_waiting_frames()))
