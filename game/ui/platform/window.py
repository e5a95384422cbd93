"""The arcade window. It passes input to the app, and draws only when the app has changed."""

import contextlib
import math
import signal
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, Any

import arcade
import pyglet

from components.faults import BadInput, MachineFault
from components.words import tr
from game.ui.drawing.canvas import NARROW, WIDE
from game.ui.drawing.sprites import symbol_picture
from game.ui.input.gamepad import Gamepad
from game.ui.input.keyboard import Keyboard
from game.ui.platform import pyglet_internals
from game.ui.platform.first_size import first_size
from game.ui.platform.gamepads import Gamepads
from game.ui.platform.guard import Guard
from game.ui.platform.input_handlers import InputHandlers
from game.ui.platform.long_clipboard import NO_ANSWER, read_pieces
from game.ui.platform.memory import free_memory, settle_collector
from game.ui.platform.painter import Painter
from game.ui.platform.pyglet_internals import TakesFileDrops, WholeText, schedule
from game.ui.platform.speaker import Speaker
from game.ui.platform.system_input import may_have_screen_reader, read_layout

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.platform.screen_reader import ScreenReader

FRAME_SECONDS = 1 / 60
_FINISH_AFTER = 0.1  # seconds, so that the first frame does not wait for devices
_NEVER = 86_400  # seconds between arcade's own frames: ours are drawn on demand
_TIME_FOR_A_TASK, _TIME_TO_TIDY = 0.006, 0.1
_CLIPBOARD_PATIENCE = 0.5


class _WithoutDepth(pyglet.window.Window):  # type: ignore[misc]
    """A window with no depth or stencil buffer, which arcade has no option for."""

    def __init__(self, *, config: pyglet.gl.Config, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, **options)


class Window(TakesFileDrops, InputHandlers, arcade.Window, _WithoutDepth):
    _reader: "ScreenReader | None" = None

    def __init__(self, load_app: Callable[[], Future[type["App"]]]) -> None:
        """Open the window. `load_app` starts a thread, which works while the driver is busy."""
        if sys.platform == "linux":
            pyglet_internals.allow_fractional_dpi()
        screen = pyglet.display.get_display().get_default_screen()
        scale = 1 if sys.platform == "darwin" else screen.get_scale()  # a Mac's is in points
        super().__init__(
            *first_size((screen.width, screen.height), scale),
            "Seedcade",
            resizable=True,
            antialiasing=False,
            vsync=True,
            update_rate=_NEVER,
            draw_rate=_NEVER,
        )
        self.set_minimum_size(NARROW[0], WIDE[1])
        self._painter: Painter | None = Painter(self.ctx, self.get_framebuffer_size())
        loading = load_app()
        self._painter.warm_up(smooth=False)  # all that Home needs
        self._drawn_at, self._frame_due_at = 0.0, math.inf
        self._fresh_starts = 0
        self._speaker = Speaker()
        self._clipboard_deadline: float | None = None
        self._is_playing = self._is_leaving = False
        self.app = loading.result()(self)
        self.guard = Guard(self.app, self.wake)
        self.keys = Keyboard(self.app, self.app.keymap.habits, partial(read_layout, self))
        self.keys.follow_layout()
        self.pad = Gamepad(self.app)

    def play(self) -> None:
        """Run until the player or the system ends it, and then save."""
        from game.processes.leaving import when_told_to_leave  # the first frame does not wait

        settle_collector()
        pyglet.clock.schedule_once(self._finish_launch, _FINISH_AFTER)
        loop = pyglet.app.platform_event_loop
        pyglet_internals.let_an_arm_mac_sleep(loop)
        pyglet_internals.before_cmd_q_ends_the_process(loop, self._save_and_stop)
        pyglet_internals.before_windows_shuts_down(self, self._save_and_stop)
        with when_told_to_leave(lambda _: self.quit(), wake=loop.notify) as signals:
            try:
                self._run_loop()
            finally:
                not_saved = self.app.close()
                self._speaker.close()
        if fault := self.guard.last_words or not_saved:
            raise MachineFault(fault)
        if signal.SIGINT in signals:
            raise KeyboardInterrupt

    def _run_loop(self) -> None:
        self._is_playing = True
        while not self._is_leaving:
            try:
                self.wake()
                pyglet.app.run(None)
                return
            except Exception as error:  # from pyglet itself, outside any handler of ours
                self.guard.recover(error)

    def _save_and_stop(self) -> None:
        self.app.close()
        self.quit()

    def _finish_launch(self, _: float) -> None:
        with self.guard.catching():
            icon = symbol_picture("app-icon", 64, 64).image
            self.set_icon(pyglet.image.ImageData(64, 64, "RGBA", icon.tobytes(), -4 * 64))
            self._speaker.switch_on()
            if self._painter:
                self._painter.warm_up(smooth=True)
                self.hurry()  # it has drawn over any frame that was waiting to be shown
            self._gamepads = Gamepads(self.pad, self.hurry, self.guard.catching)
            self._meet_screen_reader()

    def _meet_screen_reader(self) -> None:
        if may_have_screen_reader():
            from game.ui.platform.screen_reader import ScreenReader

            self._reader = ScreenReader(self, self.app)

    @contextlib.contextmanager
    def handling(self, *, urgent: bool = True) -> Iterator[None]:
        """Wrap an input handler: catch its errors, and then ask for a frame."""
        with self.guard.catching():
            yield
        if urgent:
            self.hurry()
        else:
            self.wake()

    def wake(self, seconds: float = 0) -> None:
        now = time.perf_counter()
        self._frame_due_at = max(now, now + seconds, self._drawn_at + FRAME_SECONDS)
        pyglet.clock.unschedule(self._draw_when_due)
        schedule(self._draw_when_due, self._frame_due_at - now)

    def hurry(self) -> None:
        """Draw a frame at once, without waiting out the interval, or showing one that is stale."""
        self._drawn_at = 0
        pyglet.clock.unschedule(self._show_safely)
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
        """Draw one of our frames when arcade or pyglet asks for one."""
        self._draw_safely()

    def _draw_when_due(self, _: float) -> None:
        self._draw_safely(may_wait=self._drawn_at > 0)  # a hurried frame is never put off

    def _draw_safely(self, may_wait: bool = False) -> None:
        if self.guard.is_busy:  # in the middle of a handler
            self.wake()
        elif not self._is_leaving:
            with self.guard.catching():
                self.draw_frame(may_wait)

    def draw_frame(self, may_wait: bool = False) -> None:
        """Paint a frame and show it. If it `may_wait`, input that came meanwhile goes first."""
        self._drawn_at, self._frame_due_at = time.perf_counter(), math.inf
        pyglet.clock.unschedule(self._show_safely)
        pyglet.clock.unschedule(self._do_idle_task)
        is_fresh = self._fresh_starts != self.app.fresh_starts
        self._fresh_starts = self.app.fresh_starts
        if is_fresh and self._painter:
            self._painter.start_afresh()
        self.paint()
        if may_wait and not is_fresh:
            schedule(self._show_safely, 0)
        else:
            self._show(is_fresh)

    def _show_safely(self, _: float) -> None:
        with self.guard.catching():
            self.switch_to()
            self._show(is_fresh=False)

    def _show(self, is_fresh: bool) -> None:
        self.flip()
        self._speaker.play_waiting()
        if self._painter:
            self._painter.begin_next()
        if self._reader:
            self._reader.show_frame()
        if is_fresh:
            free_memory()  # now, when no move is waiting
        if self.app.next_frame_at is not None:
            self.wake(self.app.next_frame_at - time.perf_counter())
        if self._painter and self._frame_due_at - time.perf_counter() > _TIME_TO_TIDY:
            self._painter.tidy()
        self._plan_idle_task()

    def _plan_idle_task(self) -> None:
        """Schedule the next idle task, one for each turn of the loop so input gets in."""
        pyglet.clock.unschedule(self._do_idle_task)
        if self.app.canvas.idle_tasks:
            schedule(self._do_idle_task, 0)

    def _do_idle_task(self, _: float) -> None:
        idle_tasks = self.app.canvas.idle_tasks
        if idle_tasks and self._frame_due_at - time.perf_counter() > _TIME_FOR_A_TASK:
            with self.guard.catching():
                idle_tasks.do_one()
            self._plan_idle_task()

    def copy(self, text: str) -> None:
        self.set_clipboard_text(text if sys.platform == "darwin" else WholeText(text))

    def paste(self) -> str:
        self._clipboard_deadline = time.perf_counter() + _CLIPBOARD_PATIENCE
        try:
            return str(self.get_clipboard_text()) or read_pieces(self, _CLIPBOARD_PATIENCE)
        except UnicodeDecodeError:
            raise BadInput(tr("What is on the clipboard is not text.")) from None
        finally:
            self._clipboard_deadline = None

    def dispatch_platform_event(self, event: object) -> None:
        """Dispatch an event, or give up on an X11 clipboard that does not answer."""
        if self._clipboard_deadline is None:
            super().dispatch_platform_event(event)
        elif time.perf_counter() > self._clipboard_deadline:
            raise MachineFault(NO_ANSWER)

    def show_full_screen(self, on: bool) -> None:
        if on != self.fullscreen:
            self.set_fullscreen(on)
            self.activate()  # on X11 it is a new window, which may not have been given the keys
            if self._reader and sys.platform == "darwin":  # there too
                self._meet_screen_reader()

    def say(self, text: str) -> None:
        if self._reader:
            self._reader.say(text)

    def on_activate(self) -> None:
        super().on_activate()
        if self._reader:
            self._reader.set_focus(True)
        elif hasattr(self, "_gamepads"):  # the launch is over, and one may have been started since
            with self.guard.catching():
                self._meet_screen_reader()

    def on_deactivate(self) -> None:
        super().on_deactivate()
        if self._reader:
            self._reader.set_focus(False)

    def sound(self, name: str, rise: int, volume: float) -> None:
        self._speaker.queue(name, rise, volume)

    def rouse(self) -> None:
        pyglet.app.platform_event_loop.post_event(self, "on_expose")

    def quit(self) -> None:
        self._is_leaving = True
        pyglet.app.exit()

    def on_close(self) -> None:
        self.quit()

    def on_resize(self, width: int, height: int) -> None:
        """Redraw for the new size: at once on systems where resizing holds up the event loop."""
        if getattr(self, "_is_playing", False) and self.app.keymap.habits.blocks_while_resizing:
            self._draw_safely()
        else:
            self.on_expose()

    def on_expose(self) -> None:
        if hasattr(self, "app"):  # the first events come while arcade is still making the window
            if self._painter:
                self._painter.forget_beginning()
            self.wake()
