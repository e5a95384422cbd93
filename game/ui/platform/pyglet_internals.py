"""Every private name of arcade or pyglet that Seedcade uses, each with its reason.

`tests/ui/test_pyglet_internals.py` fails when an upgrade breaks one.
"""

import re
import sys
from collections.abc import Callable
from typing import Any

import pyglet
from pyglet.media import drivers

_WM_ENDSESSION, _WM_GETOBJECT = 0x16, 0x3D
_LONGEST_MAC_SLEEP = 0.5  # seconds; Python hears of a signal only when the timer fires


class TakesFileDrops:
    """A base for the window that turns on file drops, which arcade has no option for."""

    _file_drops = property(lambda _: True, lambda *_: None)


def schedule(call: Callable[[float], object], seconds: float) -> None:
    """Call this in `seconds` from now.

    pyglet counts from the start of its tick, so slow frames would chain, and starve input.
    """
    clock = pyglet.clock.get_default()
    clock.schedule_once(call, seconds + clock.time() - clock._get_nearest_ts())
    _set_mac_timer(pyglet.app.platform_event_loop)


def let_an_arm_mac_sleep(loop: Any) -> None:
    """On an Arm Mac, fire pyglet's timer only when work is due, not every 0.1 ms."""
    if step := getattr(loop, "nsapp_step", None):

        def step_and_sleep() -> None:
            step()
            _set_mac_timer(loop)

        loop.nsapp_step = step_and_sleep


def _set_mac_timer(loop: Any) -> None:
    if hasattr(loop, "nsapp_step") and loop._timer:
        due = pyglet.clock.get_default().get_sleep_time(True)
        seconds = _LONGEST_MAC_SLEEP if due is None else min(due, _LONGEST_MAC_SLEEP)
        dates = sys.modules["pyglet.app.cocoa"].NSDate
        loop._timer.setFireDate_(dates.dateWithTimeIntervalSinceNow_(seconds))


def before_cmd_q_ends_the_process(loop: Any, save: Callable[[], None]) -> None:
    """Have `save` called when Cmd+Q quits, which runs no `finally`."""
    if hasattr(loop, "appdelegate"):
        has_exit = property(lambda _: False, lambda *_: save())
        loop.__class__ = type("SavingLoop", (type(loop),), {"has_exit": has_exit})


def before_windows_shuts_down(window: Any, save: Callable[[], None]) -> None:
    """Have `save` called when Windows shuts down. pyglet has no event for it."""

    def end_session(_: int, is_ending: int, __: int) -> int:
        if is_ending:
            save()
        return 0

    if hasattr(window, "_hwnd"):
        window._event_handlers[_WM_ENDSESSION] = end_session


def handle_of(window: Any) -> int:
    """The address of the window on Windows or macOS, for AccessKit."""
    return int(window._hwnd if hasattr(window, "_hwnd") else window._nswindow.ptr.value)


def answer_screen_readers(window: Any, answer: Callable[[int, int], int | None]) -> None:
    """Have `answer` called when Windows asks what is in the window. pyglet has no event for it."""
    window._event_handlers[_WM_GETOBJECT] = lambda _, wparam, lparam: answer(wparam, lparam)


def x11_handles(window: Any) -> tuple[Any, int] | None:
    """The display and the window, to ask X11 for the layout and for a long clipboard."""
    return (window._x_display, window._window) if hasattr(window, "_x_display") else None


class WholeText(str):
    """Text for the clipboard, whose `len` counts the system's units and not characters.

    pyglet copies `len(text)` units of UTF-8 on X11 and of UTF-16 on Windows, and an emoji is more.
    """

    def __len__(self) -> int:
        if pyglet.compat_platform == "win32":
            return len(self.encode("utf-16-le")) // 2
        return len(self.encode())


def allow_fractional_dpi() -> None:
    """Let X11's `Xft.dpi` be a number such as 105.6, on which pyglet would call `int`."""
    from pyglet.display.xlib import XlibScreen
    from pyglet.libs.x11 import xlib

    def get_dpi(self: Any) -> int:
        resources = xlib.XResourceManagerString(self.display._display) or b""
        found = re.search(rb"(?m)^Xft\.dpi:\s*([1-9][0-9]*(\.[0-9]+)?)", resources)
        return round(float(found[1])) if found else 96

    XlibScreen.get_dpi = get_dpi  # type: ignore[method-assign]


def forget_pressed_keys(window: object) -> None:
    """Clear pyglet's set of held keys, which on X11 can swallow a later press."""
    getattr(window, "pressed_keys", set()).clear()


def use_audio_driver(driver: Any) -> None:
    """Give pyglet a sound driver that was opened after it was imported."""
    drivers._audio_driver = driver


def set_mixing(driver: Any, on: bool) -> bool:
    """Resume or pause OpenAL, which costs 1% of a core even when silent. False if it cannot."""
    alc = sys.modules.get("pyglet.media.drivers.openal.lib_alc")
    name = "alcDeviceResumeSOFT" if on else "alcDevicePauseSOFT"
    if not (alc and hasattr(driver, "device") and hasattr(alc._lib, name)):
        return False
    getattr(alc._lib, name)(driver.device._al_device)
    return True
