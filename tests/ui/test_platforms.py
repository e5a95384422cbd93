"""Where a system or its hardware differs from the others, with its events replayed."""

import ctypes
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from game.ui.input.gamepad import Gamepad
from game.ui.input.habits import MAC, WINDOWS
from game.ui.input.keymap import Keymap
from game.ui.platform.first_size import first_size
from tests.desktop import virtual_display
from tests.mines.boards import mines, shown
from tests.mines.test_window import FIELD, at
from tests.playing import PROJECT, play
from tests.ui.driver import Driver

MESSAGE = "Cup \U0001f3c6 \U0001f7e9\U0001f7e8\U0001f7e5 Zo\u00eb " * 9 + "END"
_OPENING = "from game.ui.platform.launch import open_window; window = open_window()"
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="it calls Windows")


def in_a_window(check, **environment):
    """Run one of this file's functions in a process of its own, and return what it prints."""
    code = f"{_OPENING}; from {__name__} import {check.__name__} as check; check(window)"
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, cwd=PROJECT, env=os.environ | environment, timeout=120)


def check_the_clipboard(window):
    window.copy(MESSAGE)
    assert window.paste() == MESSAGE
    window.set_clipboard_text(MESSAGE)
    assert window.paste() != MESSAGE, "pyglet is mended, so WholeText can go"


@windows_only
def test_emoji_do_not_cut_what_is_copied_on_windows():
    in_a_window(check_the_clipboard)


def check_com(_):
    from game.ui.platform.speaker import start_com

    def has_com():
        kind, qualifier = ctypes.c_int(), ctypes.c_int()
        ask = ctypes.windll.ole32.CoGetApartmentType
        return ask(ctypes.byref(kind), ctypes.byref(qualifier)) == 0

    with ThreadPoolExecutor(1) as thread:
        thread.submit(start_com).result()
        assert thread.submit(has_com).result()


@windows_only
def test_the_speakers_thread_has_com():
    in_a_window(check_com)


def print_the_size(window):
    print(*window.get_framebuffer_size())


@pytest.mark.parametrize(("dpi", "size"), [("105.599609375", (1413, 795)), ("144.0", (1632, 918))])
def test_the_window_opens_within_the_screen_at_a_fractional_dpi(dpi, size):
    with virtual_display("1920x1080") as display:
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        link, text = ctypes.c_void_p(x11.XOpenDisplay(display.encode())), f"Xft.dpi:\t{dpi}\n"
        root, resources, string = ctypes.c_ulong(x11.XDefaultRootWindow(link)), 23, 31
        x11.XChangeProperty(link, root, resources, string, 8, 0, text.encode(), len(text))
        x11.XCloseDisplay(link)
        assert tuple(map(int, in_a_window(print_the_size, DISPLAY=display).split())) == size


@pytest.mark.parametrize(
    ("screen", "scale", "size"),
    [((1920, 1080), 1, (1280, 720)), ((3840, 2160), 2, (1280, 720)), ((1024, 768), 1, (1024, 576))],
)
def test_the_first_size_shrinks_only_to_fit(screen, scale, size):
    assert first_size(screen, scale) == size


def check_the_mouse_and_the_focus(_):
    from pyglet.window import key, mouse

    from game.ui.platform.input_handlers import InputHandlers

    def handlers_of(window, habits):
        window.app.keymap, handlers = Keymap(habits=habits), InputHandlers()
        handlers.app, handlers.pad, handlers.get_size = (
            window.app,
            Gamepad(window.app),
            lambda: window.size,
        )
        handlers.keys = SimpleNamespace(release_all=lambda: None, follow_layout=lambda: None)
        handlers.handling = lambda urgent=True: nullcontext()
        return handlers

    for habits, mark, notch in ((MAC, "F", -1), (WINDOWS, "1", 1)):
        handlers = handlers_of(window := Driver(mines(FIELD)), habits)
        x, y = at(window, 1, 1)
        handlers.on_mouse_press(x, 720 - y, mouse.LEFT, key.MOD_CTRL)
        handlers.on_mouse_release(x, 720 - y, mouse.LEFT, 0)
        assert shown(window.live.run).split()[1][1] == mark
        window.app.top.pointer = (seen := []).append
        handlers.on_mouse_scroll(x, y, 0, 1)
        assert [pointer.scroll for pointer in seen] == [notch]

    handlers = handlers_of(window := Driver(play("2048")), WINDOWS)
    for change, hints in ((handlers.on_deactivate, 0), (handlers.on_activate, 1)):
        change()
        handlers.pad.hold("button y", "y")
        assert window.live.run.hints == hints


def test_a_macs_ctrl_click_and_wheel_and_a_pad_without_the_focus(desktop):
    in_a_window(check_the_mouse_and_the_focus, DISPLAY=desktop.display)


def test_a_rolling_dpad_turns_at_the_diagonal():
    sent = []
    pad = Gamepad(SimpleNamespace(key_down=sent.append, key_up=lambda _: None))
    for x, y, keys in ((0, 1, "up"), (1, 1, "right"), (1, 1, ""), (1, 0, ""), (1, -1, "down")):
        sent.clear()
        pad.tilt("dpad", x, y)
        assert sent == [f"pad {key}" for key in keys.split()]
    pad.tilt("dpad", 1, 0)
    assert sent[-1] == "pad right"
