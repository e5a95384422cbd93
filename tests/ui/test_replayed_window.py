"""Each system's habits, replayed into the real window's handlers in a process of its own."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

from game.storage.save_format import decode_save
from game.ui.input.keyboard import Keyboard
from game.ui.input.keymap import Keymap, code_in
from game.ui.platform.launch import open_window
from tests.playing import PROJECT, play
from tests.ui.habits import SYSTEMS, Typist


def test_the_real_window_under_every_system(desktop, home):
    command = [sys.executable, "-m", "tests.ui.test_replayed_window"]
    environment = os.environ | {"DISPLAY": desktop.display}
    subprocess.run(command, cwd=PROJECT, env=environment, check=True, timeout=300)
    assert decode_save((home / "saves/2048.json").read_bytes()).moves == 2


class WindowTypist(Typist):
    def __init__(self, window, system, layout="us"):
        window.app.keymap = Keymap(habits=system.habits)
        super().__init__(window.app, system, layout)
        self.window, window.keys = window, Keyboard(window.app, system.habits, self.layout)

    def replay(self, events):
        from pyglet.window import key

        from game.ui.platform import input_handlers

        for kind, name, *rest in events:
            event = "on_text", name
            if kind != "text":
                input_handlers.key_code = lambda code=rest[-1]: code
                symbol = getattr(key, "_" * name.isdigit() + name.upper(), None)
                flags = sum(getattr(key, f"MOD_{flag.upper()}") for flag in (rest[:-1] or [()])[0])
                event = (
                    f"on_key_{kind}",
                    key.user_key(code_in(name)) if code_in(name) else symbol,
                    flags,
                )

            def dispatch(event=event):
                self.window.dispatch_event(*event)

            (ctypes.CFUNCTYPE(None)(dispatch) if self.system.swallows_errors else dispatch)()


def check_keys_and_errors(window, system):
    app, typist = window.app, WindowTypist(window, system, "ru")
    app.go_home()
    for name in ("3", "n", "1", "2", "3", "enter", "a", "s", "d", "ctrl+z", "alt+w", "altgr+w"):
        typist.tap(name)
    assert app.top.live.run.hash == play("2048", "left; down", seed=123).hash

    logs = Path(os.environ["SEEDCADE_HOME"], "logs")
    before, app.top.key = len(list(logs.glob("*/log.txt"))), lambda _: 1 / 0
    later = app.clock() + 60
    app.clock = lambda: later  # or errors would come one on another
    typist.tap("w")
    assert type(app.top).__name__ == "NoticeScreen"
    assert len(list(logs.glob("*/log.txt"))) == before + 1


def check_that_only_painted_frames_are_shown(window):
    """As Windows does during a drag, and as it and a Mac do during a resize."""
    import pyglet

    done, paint, flip = [], window.paint, window.flip
    window.paint = lambda: (paint(), done.append("paint"))
    window.flip = lambda: (flip(), done.append("flip"))
    pyglet.app.event_loop._blocking_timer()
    assert done and done == ["paint", "flip"] * (len(done) // 2)
    done.clear()
    window.dispatch_event("on_resize", *window.get_size())
    assert done == ["paint", "flip"]


def check_in_a_window():
    window = open_window()
    import pyglet

    def check(_):
        for system in SYSTEMS.values():
            check_keys_and_errors(window, system)
        check_that_only_painted_frames_are_shown(window)
        window.app.play(play("2048"))
        window.app.top.live.play("auto")
        window.app.top.live.play("auto")
        loop.has_exit = True  # all that Cmd+Q does, before it ends the process
        os._exit(0)

    def check_or_fail(seconds):
        try:
            check(seconds)
        except Exception as error:
            raise SystemExit(repr(error)) from error

    loop = pyglet.app.platform_event_loop
    loop.appdelegate = None  # as on a Mac
    window.app.begin(None)
    pyglet.clock.schedule_once(check_or_fail, 0)
    window.play()
    sys.exit("The checks did not finish.")


if __name__ == "__main__":
    check_in_a_window()
