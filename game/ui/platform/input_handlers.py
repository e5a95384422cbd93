"""Passes pyglet's keyboard and mouse events on to the app."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from pyglet.window import key, mouse

from game.ui.input.events import NOWHERE, Pointer, PointerKind
from game.ui.input.gamepad import Gamepad
from game.ui.input.keyboard import Keyboard
from game.ui.platform.guard import Guard
from game.ui.platform.pyglet_internals import forget_pressed_keys
from game.ui.platform.system_input import key_code, notches, symbol_name

if TYPE_CHECKING:
    from game.ui.app import App

_BUTTONS = {mouse.LEFT: "left", mouse.RIGHT: "right", mouse.MIDDLE: "middle"}
_MODIFIERS = {
    key.MOD_SHIFT: "shift",
    key.MOD_CTRL: "ctrl",
    key.MOD_ALT: "alt",
    key.MOD_OPTION: "alt",
    key.MOD_COMMAND: "command",
    key.MOD_WINDOWS: "windows",
    key.MOD_SCROLLLOCK: "scrolllock",
}


class InputHandlers:
    """The window's handlers for pyglet's input events. The window supplies the members."""

    app: "App"
    guard: Guard
    keys: Keyboard
    pad: Gamepad
    get_size: Callable[[], tuple[int, int]]

    _is_ctrl_click = False  # the left button is down, and stands for the right

    def handling(self, *, urgent: bool = True) -> AbstractContextManager[None]:
        raise NotImplementedError

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        with self.handling():
            held = {name for flag, name in _MODIFIERS.items() if modifiers & flag}
            self.keys.press(symbol_name(symbol), held, key_code())

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        forget_pressed_keys(self)
        with self.guard.catching():
            self.keys.release(symbol_name(symbol), key_code())

    def on_activate(self) -> None:
        if hasattr(self, "pad"):  # the first events come while the window is being made
            self.pad.set_focus(True)
            with self.handling(urgent=False):
                self.keys.follow_layout()

    def on_deactivate(self) -> None:
        """Release every key and pause, because the window has lost the focus."""
        if hasattr(self, "pad"):
            self.pad.set_focus(False)
            forget_pressed_keys(self)
            self.keys.release_all()
            with self.handling(urgent=False):
                self.app.lose_focus()

    def on_text(self, text: str) -> None:
        with self.handling():
            self.app.type(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._point("move", x, y)

    def on_mouse_drag(self, x: int, y: int, *_: int) -> None:
        self._point("move", x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            is_ctrl = bool(modifiers & key.MOD_CTRL)
            self._is_ctrl_click = is_ctrl and self.app.keymap.habits.ctrl_click_is_right
        self._point("press", x, y, button)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._point("release", x, y, button)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if abs(scroll_y) >= abs(scroll_x):  # a sideways swipe strays up and down a little
            upwards = -scroll_y if self.app.keymap.habits.wheel_is_reversed else scroll_y
            self._point("scroll", x, y, scroll=notches(upwards))

    def on_mouse_leave(self, x: int, y: int) -> None:
        with self.handling(urgent=False):
            self.app.point(Pointer("move", *NOWHERE))

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            with self.handling():
                self.app.drop(paths[0])

    def _point(self, kind: PointerKind, x: int, y: int, button: int = 0, scroll: float = 0) -> None:
        with self.handling(urgent=kind in ("press", "release")):
            width, height = self.get_size()
            logical = self.app.canvas.area.w / max(1, width)
            at = x * logical, (height - y) * logical
            button = mouse.RIGHT if button == mouse.LEFT and self._is_ctrl_click else button
            self.app.point(Pointer(kind, *at, _BUTTONS.get(button, ""), scroll))
