"""The loop of a member's process: it takes input, and draws while a browser keeps up."""

import gc
import math
from collections import deque
from functools import partial

import msgspec

from game.club.client.membership import Membership
from game.club.play_messages import Attached, Blurred, Detached, Painted, Ping, Size, ToPlayer
from game.ui.drawing import baked
from game.ui.platform.guard import Guard
from game.ui.remote.browser import Browser
from game.ui.remote.channel import Channel
from game.ui.remote.frames import FrameEncoder
from game.ui.remote.hosted_app import HostedApp
from game.ui.screens.club.following import Following

FRAME_SECONDS = 1 / 30
MOST_PIXELS = 1920 * 1080
_SHARPEST = 2  # pixels to each CSS pixel
_MOST_UNPAINTED = 12  # frames on their way
# Seconds for which a frame may go unpainted, before the game is paused.
_STALLED_AFTER, _STALLED_IN_REAL_TIME = 6, 2
_TIME_FOR_A_TASK = 0.006


class Session:
    def __init__(self, channel: Channel) -> None:
        self._channel, self._browser = channel, Browser(channel)
        self.app = HostedApp(self._browser)
        self._guard = Guard(self.app, self.app.wake)
        self._encoder = FrameEncoder(channel.send)
        self._size: Size | None = None  # None while no browser is looking
        self._frames, self._drawn_at = 0, -math.inf
        self._unpainted: deque[tuple[int, float]] = deque()  # each frame, and when it was sent
        self._is_stalled = False
        self._heard = 0  # actions of this browser. A frame says how many it follows
        self._keyboard: object = None
        self._fresh_starts = 0

    def run(self) -> None:
        """Serve the member until they quit or the server closes the pipe, and then save."""
        with self._guard.catching():
            self.app.begin(None)
            self.app.start_speaking()  # a page cannot tell whether a screen reader is running
            self.app.resume_game()
            membership = msgspec.json.decode(self._channel.greeting, type=Membership)
            self.app.club = Following(self.app, membership)
        gc.freeze()
        try:
            while not self._browser.has_quit and self._take_input():
                with self._guard.catching():
                    self.work()
        finally:
            self.app.close()
        if self._browser.has_quit:
            self._channel.send("quit")

    def _take_input(self) -> bool:
        """Wait for input or for work to fall due, and handle all input. False at its end."""
        wait = min(self._frame_due_at(), self._stalls_at()) - self.app.clock()
        wait = 0 if self._size and self.app.canvas.idle_tasks else max(0, wait)
        until = math.inf
        while arrival := self._channel.receive(None if wait == math.inf else wait):
            if arrival == "closed":
                return False
            if arrival == "roused":
                self.app.wake()
            else:
                with self._guard.catching():
                    self.handle(arrival)
            wait, until = 0, min(until, self.app.clock() + FRAME_SECONDS)
            if self.app.clock() > until:  # a flood of input must not keep frames from being shown
                break
        return True

    def handle(self, message: ToPlayer) -> None:
        app = self.app
        if isinstance(message, Painted):
            while self._unpainted and self._unpainted[0][0] <= message.frame:
                self._unpainted.popleft()
            self._is_stalled &= bool(self._unpainted)
            return
        if isinstance(message, Attached | Detached):
            self._size, self._is_stalled = None, False
            self._unpainted.clear()
            app.stand_by()
            if isinstance(message, Attached):
                self._greet(message)
        elif isinstance(message, Size):
            self._size = message
        elif isinstance(message, Blurred):
            app.key_up(None)
            app.lose_focus()
        elif self._size and not isinstance(message, Ping):
            self._heard += 1
            app.take(message)
            if getattr(message, "kind", "") not in ("move", "scroll"):
                self._drawn_at = -math.inf  # its frame does not wait for its turn
        app.wake()

    def _greet(self, message: Attached) -> None:
        self._encoder, self._keyboard = FrameEncoder(self._channel.send), None
        self._heard = 0
        self._browser.start_afresh()
        self._channel.send("begin")
        if message.opens_cup:
            self.app.open_cup()

    def _frame_due_at(self) -> float:
        wanted = self.app.next_frame_at
        if wanted is None or not self._size or len(self._unpainted) >= _MOST_UNPAINTED:
            return math.inf
        return max(wanted, self._drawn_at + FRAME_SECONDS)

    def _stalls_at(self) -> float:
        if self._unpainted and not self._is_stalled:
            is_running = (live := self.app.live) and live.is_running
            return self._unpainted[0][1] + (_STALLED_IN_REAL_TIME if is_running else _STALLED_AFTER)
        return math.inf

    def work(self) -> None:
        """Do whatever is due: pause for a stalled browser, draw a frame, or one idle task."""
        app, now = self.app, self.app.clock()
        if now >= self._stalls_at():
            self._is_stalled = True
            app.stand_by()
        if self._size and now >= self._frame_due_at():
            self._draw(self._size)
        elif self._size and app.canvas.idle_tasks and self._frame_due_at() - now > _TIME_FOR_A_TASK:
            app.canvas.idle_tasks.do_one()

    def _draw(self, size: Size) -> None:
        app, self._drawn_at = self.app, self.app.clock()
        ratio = min(size.ratio, _SHARPEST, math.sqrt(MOST_PIXELS / (size.width * size.height)))
        pixels = round(size.width * ratio), round(size.height * ratio)
        with baked.noting() as pictures:
            batches = app.frame(pixels, ratio)
        if not self._frames:  # as a window does, so that the member's next start is quicker
            app.writer.submit(partial(baked.cache, pictures))
        if changes := self._encoder.changes(batches, pixels):
            self._frames += 1
            self._channel.send("frame", b"", number=self._frames, heard=self._heard, **changes)
            self._unpainted.append((self._frames, app.clock()))
        self._tell_of_fields()
        self._browser.send_what_waits()
        app.note_game()
        if self._fresh_starts != app.fresh_starts:
            self._fresh_starts = app.fresh_starts
            gc.collect()

    def _tell_of_fields(self) -> None:
        """Say where text can be typed, since a phone opens its keyboard only during a tap."""
        app = self.app
        fields = [
            [round(side * app.canvas.scale) for side in zone.rect.moved(0, -app.viewport.seen.y)]
            for zone in app.zones
            if zone.field
        ]
        if (keyboard := (bool(app.top.field), fields)) != self._keyboard:
            self._keyboard = keyboard
            self._channel.send("fields", typing=keyboard[0], fields=fields)
