"""Every private name of arcade or pyglet that Seedcade uses, each with its reason.

`tests/ui/test_pyglet_internals.py` fails when an upgrade breaks one.
"""

import sys
from collections.abc import Callable
from typing import Any

import pyglet
from pyglet.media import drivers


class TakesFileDrops:
    """A base for the window: arcade does not pass pyglet's `file_drops` option on."""

    _file_drops = property(lambda _: True, lambda *_: None)


def schedule(call: Callable[[float], object], seconds: float) -> None:
    """Call this in `seconds` from now.

    pyglet counts from the start of its tick, so slow frames would chain, and starve input.
    """
    clock = pyglet.clock.get_default()
    clock.schedule_once(call, seconds + clock.time() - clock._get_nearest_ts())


def forget_pressed_keys(window: object) -> None:
    """On X11 pyglet loses the next press of a key whose Shift was released before it."""
    getattr(window, "pressed_keys", set()).clear()


def use_audio_driver(driver: Any) -> None:
    """pyglet chooses its driver on import, where opening a real one would hold up the launch."""
    drivers._audio_driver = driver


def set_mixing(driver: Any, on: bool) -> bool:
    """An open OpenAL device mixes silence, at 1% of a core, unless paused. False if it cannot."""
    alc = sys.modules.get("pyglet.media.drivers.openal.lib_alc")
    name = "alcDeviceResumeSOFT" if on else "alcDevicePauseSOFT"
    if not (alc and hasattr(driver, "device") and hasattr(alc._lib, name)):
        return False
    getattr(alc._lib, name)(driver.device._al_device)
    return True
