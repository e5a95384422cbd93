"""Plays cues. With no sound device it is silent, and says nothing about that."""

import contextlib
import ctypes
import io
import os
import sys
import threading
import time
import wave
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any

import pyglet
from pyglet.media import Player, StaticSource

from game.ui.platform.pyglet_internals import set_mixing, use_audio_driver
from game.ui.platform.sounds import HIGHEST_RISE, RATE, synthesise

_DRIVERS = ("xaudio2", "directsound") if sys.platform == "win32" else ("openal", "pulse")
_SAME_CUE_WITHIN = 0.04  # seconds; a skipped animation asks for all of its cues at once
_MOST_AT_ONCE = 6
_REST_AFTER = 1.6  # seconds after the last cue began, by which the longest has ended


class Speaker:
    """Plays sound cues, once a thread has opened the sound device."""

    def __init__(self) -> None:
        self._driver: Any = None
        self._opening = threading.Thread(target=self._open, daemon=True)
        self._waiting: list[tuple[str, int, float]] = []
        self._playing: list[tuple[str, float, Player]] = []

    def switch_on(self) -> None:
        if self._opening.ident is None:
            self._opening.start()

    def queue(self, name: str, rise: int, volume: float) -> None:
        """Queue a cue, to be played after the frame that it goes with has been drawn."""
        self._waiting.append((name, rise, volume))

    def play_waiting(self) -> None:
        while self._waiting:
            self._play(*self._waiting.pop(0))

    def close(self) -> None:
        if self._opening.is_alive():
            self._opening.join(2)  # it has standard error closed until then
        self._release(keep=0)

    def _play(self, name: str, rise: int, volume: float) -> None:
        now = time.monotonic()
        if not self._driver or any(
            cue == name and now - began < _SAME_CUE_WITHIN for cue, began, _ in self._playing
        ):
            return
        if not self._playing:
            set_mixing(self._driver, True)
        self._release(keep=_MOST_AT_ONCE - 1)
        source = _source(name, max(0, min(rise, HIGHEST_RISE)))
        with contextlib.suppress(Exception):  # a device can be unplugged at any moment
            player = Player()
            player.volume = volume
            player.queue(source)
            player.play()
            self._playing.append((name, now, player))
        pyglet.clock.unschedule(self._rest)
        pyglet.clock.schedule_once(self._rest, _REST_AFTER)

    def _rest(self, _: float) -> None:
        self._release(keep=0)
        set_mixing(self._driver, False)

    def _release(self, keep: int) -> None:
        while len(self._playing) > keep:
            with contextlib.suppress(Exception):
                self._playing.pop(0)[2].delete()

    def _open(self) -> None:
        start_com()
        for name in _DRIVERS:
            with _without_standard_error(), contextlib.suppress(Exception):
                driver = import_module(f"pyglet.media.drivers.{name}").create_audio_driver()
                set_mixing(driver, False)
                use_audio_driver(driver)
                self._driver = driver
                _source("win", 0)  # the one cue that takes longer than a frame to make
                return


def start_com() -> None:
    """On Windows, start COM for every thread. XAudio2 needs it, and pyglet starts only one."""
    if sys.platform == "win32":
        ctypes.windll.ole32.CoIncrementMTAUsage(ctypes.byref(ctypes.c_void_p()))


@cache
def _source(name: str, rise: int) -> StaticSource:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(synthesise(name, rise))
    return StaticSource(pyglet.media.load(f"{name}.wav", io.BytesIO(file.getvalue())))


@contextlib.contextmanager
def _without_standard_error() -> Iterator[None]:
    """Silence standard error, where ALSA complains if there is no device."""
    kept = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
