"""The arcade window. It passes input to the app, and draws only when the app has changed."""

import gc
import math
import time
from typing import Any

import arcade
import pyglet
from pyglet.window import key, mouse

from components.faults import BadInput, MachineFault
from game.ui.app import App
from game.ui.drawing.sprites import symbol_picture
from game.ui.input.events import NOWHERE, Pointer, PointerKind
from game.ui.input.gamepad import Gamepad
from game.ui.platform.gamepads import Gamepads
from game.ui.platform.painter import Painter
from game.ui.platform.pyglet_internals import TakesFileDrops, forget_pressed_keys, schedule
from game.ui.platform.speaker import Speaker

FRAME_SECONDS = 1 / 60
_FINISH_AFTER = 0.1  # seconds, so that the first frame does not wait for devices
_NEVER = 86_400  # seconds between arcade's own frames: ours are drawn on demand
_TIME_FOR_A_TASK = 0.006
_CLIPBOARD_PATIENCE = 0.5
_BUTTONS = {mouse.LEFT: "left", mouse.RIGHT: "right", mouse.MIDDLE: "middle"}
_KEY_NAMES = {
    **dict.fromkeys(("return", "linefeed", "num_enter"), "enter"),
    **dict.fromkeys(("plus", "num_add"), "equal"),
}
_SHIFT_TAB = key.user_key(23)  # on X11


class _WithoutDepth(pyglet.window.Window):  # type: ignore[misc]
    """Flat pictures need no depth or stencil buffer, and arcade has no option for that."""

    def __init__(self, *, config: pyglet.gl.Config, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, **options)


class Window(TakesFileDrops, arcade.Window, _WithoutDepth):
    def __init__(self) -> None:
        super().__init__(
            1280,
            720,
            "Seedcade",
            resizable=True,
            antialiasing=False,
            vsync=True,
            update_rate=_NEVER,
            draw_rate=_NEVER,
        )
        self.set_minimum_size(800, 600)
        self._painter: Painter | None = None
        self._drawn_at, self._frame_due_at = 0.0, math.inf
        self._fresh_starts = 0
        self._speaker = Speaker()
        self._clipboard_deadline: float | None = None
        self.app = App(self)

    def play(self) -> None:
        """An unexpected error leads back to the menu, unless errors come one on another."""
        failed_at = -math.inf
        settle_collector()
        pyglet.clock.schedule_once(self._finish_launch, _FINISH_AFTER)
        try:
            while True:
                try:
                    self.wake()
                    pyglet.app.run(None)
                    return
                except Exception as error:
                    notice = self.app.recover(error)
                    if time.monotonic() - failed_at < 1:
                        raise MachineFault(notice) from None
                    failed_at = time.monotonic()
        finally:
            self.app.close()
            self._speaker.close()

    def _finish_launch(self, _: float) -> None:
        icon = symbol_picture("app-icon", 64, 64).image
        self.set_icon(pyglet.image.ImageData(64, 64, "RGBA", icon.tobytes(), -4 * 64))
        self._speaker.switch_on()
        self._gamepads = Gamepads(Gamepad(self.app), self.hurry)

    def wake(self, seconds: float = 0) -> None:
        now = time.monotonic()
        self._frame_due_at = max(now, now + seconds, self._drawn_at + FRAME_SECONDS)
        pyglet.clock.unschedule(self.draw_frame)
        schedule(self.draw_frame, self._frame_due_at - now)

    def hurry(self) -> None:
        """A key or a click does not wait for its frame's turn."""
        self._drawn_at = 0
        self.wake()

    def paint(self) -> None:
        self.switch_to()
        size = self.get_framebuffer_size()
        batches = self.app.frame(size, size[0] / max(1, self.width))
        painter, self._painter = self._painter, None  # one that fails is not used again
        painter = painter or Painter(self.ctx, size)
        if painter.size != size:
            painter.resize(size)
        painter.paint(batches)
        self._painter = painter

    def draw(self, dt: float) -> None:
        """Where arcade or pyglet asks for a frame, it is one of ours."""
        self.draw_frame()

    def draw_frame(self, _: float = 0) -> None:
        self._drawn_at, self._frame_due_at = time.monotonic(), math.inf
        is_fresh = self._fresh_starts != self.app.fresh_starts
        self._fresh_starts = self.app.fresh_starts
        if is_fresh and self._painter:
            self._painter.start_afresh()
        self.paint()
        self.flip()
        self._speaker.play_waiting()
        if is_fresh:
            gc.collect()  # now, when no move is waiting
        if self.app.next_frame_at is not None:
            self.wake(self.app.next_frame_at - time.monotonic())
        self._plan_idle_task()

    def _plan_idle_task(self) -> None:
        """One for each turn of the loop, so that input gets in between."""
        pyglet.clock.unschedule(self._do_idle_task)
        if self.app.canvas.idle_tasks:
            schedule(self._do_idle_task, 0)

    def _do_idle_task(self, _: float) -> None:
        idle_tasks = self.app.canvas.idle_tasks
        if idle_tasks and self._frame_due_at - time.monotonic() > _TIME_FOR_A_TASK:
            idle_tasks.do_one()
            self._plan_idle_task()

    def copy(self, text: str) -> None:
        self.set_clipboard_text(text)

    def paste(self) -> str:
        self._clipboard_deadline = time.monotonic() + _CLIPBOARD_PATIENCE
        try:
            return str(self.get_clipboard_text())
        except UnicodeDecodeError:
            raise BadInput("What is on the clipboard is not text.") from None
        finally:
            self._clipboard_deadline = None

    def dispatch_platform_event(self, event: object) -> None:
        """On X11 pyglet spins on this, with a blank event, until the clipboard's owner answers."""
        if self._clipboard_deadline is None:
            super().dispatch_platform_event(event)
        elif time.monotonic() > self._clipboard_deadline:
            raise MachineFault("The program that holds the clipboard does not answer.")

    def show_full_screen(self, on: bool) -> None:
        if on != self.fullscreen:
            self.set_fullscreen(on)
            self.activate()  # on X11 it is a new window, which may not have been given the keys

    def sound(self, name: str, rise: int, volume: float) -> None:
        self._speaker.queue(name, rise, volume)

    def quit(self) -> None:
        pyglet.app.exit()

    def on_close(self) -> None:
        self.quit()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        name = _key_name(symbol)
        if modifiers & (key.MOD_CTRL | key.MOD_COMMAND):
            name = f"ctrl+{name}"
        elif name == "tab" and modifiers & key.MOD_SHIFT:
            name = "shift+tab"
        self.app.key_down(name)
        self.hurry()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        forget_pressed_keys(self)
        self.app.key_up(_key_name(symbol))

    def on_deactivate(self) -> None:
        self.app.key_up(None)

    def on_text(self, text: str) -> None:
        self.app.type(text)
        self.hurry()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._point("move", x, y)

    def on_mouse_drag(self, x: int, y: int, *_: int) -> None:
        self._point("move", x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._point("press", x, y, button)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._point("release", x, y, button)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._point("scroll", x, y, scroll=scroll_y)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.app.point(Pointer("move", *NOWHERE))
        self.wake()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.app.drop(paths[0])
            self.wake()

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_expose(self) -> None:
        if hasattr(self, "app"):  # the first events come while arcade is still making the window
            self.wake()

    def _point(self, kind: PointerKind, x: int, y: int, button: int = 0, scroll: float = 0) -> None:
        logical = self.app.canvas.area.w / max(1, self.width)
        at = x * logical, (self.height - y) * logical
        self.app.point(Pointer(kind, *at, _BUTTONS.get(button, ""), scroll))
        if kind in ("press", "release"):
            self.hurry()
        else:
            self.wake()


def settle_collector() -> None:
    """What a launch has made stays for good, and a full collection would take several frames."""
    gc.freeze()
    gc.set_threshold(1000, 10, 1000)
    gc.enable()


def _key_name(symbol: int) -> str:
    if symbol == _SHIFT_TAB:
        return "tab"
    name = key.symbol_string(symbol).lower().lstrip("_")
    return _KEY_NAMES.get(name, name.replace("subtract", "minus").removeprefix("num_"))
