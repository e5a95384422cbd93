"""Passes pyglet's controller events on to `Gamepad`."""

import contextlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from pyglet.input import ControllerManager

from game.ui.input.gamepad import Gamepad


class Gamepads:
    def __init__(
        self,
        pad: Gamepad,
        wake: Callable[[], None],
        catching: Callable[[], AbstractContextManager[None]] = contextlib.nullcontext,
    ) -> None:
        self._pad, self._wake, self._catching = pad, wake, catching
        with contextlib.suppress(OSError):  # a Linux system may have no input devices at all
            self._manager = ControllerManager()
            self._manager.push_handlers(on_connect=self.adopt, on_disconnect=self._lose)
            for controller in self._manager.get_controllers():
                self.adopt(controller)

    def adopt(self, controller: Any) -> None:
        with contextlib.suppress(Exception):  # it may be busy, or not ours to read
            controller.open()
            controller.push_handlers(self)

    def on_button_press(self, _: Any, button: str) -> None:
        self._act(self._pad.hold, f"button {button}", button)

    def on_button_release(self, _: Any, button: str) -> None:
        self._pad.hold(f"button {button}", None)

    def on_dpad_motion(self, _: Any, tilt: Any) -> None:
        self.on_stick_motion(_, "dpad", tilt)

    def on_stick_motion(self, _: Any, stick: str, tilt: Any) -> None:
        self._act(self._pad.tilt, stick, tilt.x, tilt.y)

    def on_trigger_motion(self, _: Any, trigger: str, value: float) -> None:
        self._act(self._pad.hold, trigger, trigger if value > 0.5 else None)

    def _act(self, change: Callable[..., bool], *arguments: object) -> None:
        with self._catching():
            if change(*arguments):
                self._wake()

    def _lose(self, _: Any) -> None:
        self._pad.release()
