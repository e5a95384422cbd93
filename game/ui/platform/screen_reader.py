"""Shows the window to a screen reader, through AccessKit. It is loaded after the first frame."""

import re
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import accesskit
import pyglet

from game.ui.app import App
from game.ui.platform import pyglet_internals
from game.ui.platform.access_tree import AccessTree

# AccessKit's thread holds a lock while it calls us, so our answer waits until it has let go.
_SETTLING = 0.1  # seconds
_ORCA_WITH_ANNOUNCEMENTS = 45


class ScreenReader(pyglet.event.EventDispatcher):
    def __init__(self, window: Any, app: App) -> None:
        self._window, self._app = window, app
        self._tree: AccessTree | None = None  # only while a reader is running
        self._has_focus, self._waiting = True, list[str]()
        self._adapter = self._connect()

    def say(self, text: str) -> None:
        self._waiting.append(text)

    def set_focus(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        if not self._tree:
            return
        if sys.platform == "darwin":
            self._raise(self._adapter.update_view_focus_state(has_focus))
        else:
            self._raise(self._adapter.update_window_focus_state(has_focus))

    def show_frame(self) -> None:
        """Tell the reader of the frame's controls, and then announce what was said."""
        narrator, waiting, self._waiting = self._app.narrator, self._waiting, []
        if not (self._tree and narrator):
            return
        if sys.platform == "linux":
            (x, y), (w, h) = self._window.get_location(), self._window.get_framebuffer_size()
            bounds = accesskit.Rect(x, y, x + w, y + h)
            self._adapter.set_root_window_bounds(bounds, bounds)
        is_one_update = waiting and self._tree.announces_with_the_focus
        if self._tree.follow(narrator, self._app) and not is_one_update:
            self._raise(self._adapter.update_if_active(self._tree.update))
        if waiting:  # after the focus has moved, which would cut it short
            self._tree.announce(" ".join(waiting))
            self._raise(self._adapter.update_if_active(self._tree.update))

    def on_reader_event(self, deed: Callable[[], None]) -> None:
        with self._window.handling():
            deed()

    def _connect(self) -> Any:
        def later(deed: Callable[[], None]) -> None:
            pyglet.app.platform_event_loop.post_event(self, "on_reader_event", deed)

        def activate() -> None:
            later(partial(pyglet_internals.schedule, self._begin, _SETTLING))

        def act(request: Any) -> None:
            later(partial(self._act, request.action, request.target, request.data))

        if sys.platform == "win32":
            adapter = accesskit.windows.Adapter(pyglet_internals.handle_of(self._window), True, act)
            answer = partial(adapter.handle_wm_getobject, activation_handler=activate)
            pyglet_internals.answer_screen_readers(self._window, answer)
            return adapter
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("PygletWindow")
            handle = pyglet_internals.handle_of(self._window)
            return accesskit.macos.SubclassingAdapter.for_window(handle, activate, act)
        else:
            return accesskit.unix.Adapter(activate, act, partial(later, self._end))

    def _begin(self, _: float) -> None:
        with self._window.handling():
            self._tree = AccessTree(describes_too=_has_old_orca())
            self._app.start_speaking(says_focus=False)
            self.set_focus(self._has_focus)

    def _end(self) -> None:
        self._tree = None
        self._app.stop_speaking()

    def _act(self, action: Any, target: int, data: Any) -> None:
        if self._tree:
            self._tree.act(self._app, action, target, data)

    @staticmethod
    def _raise(events: Any) -> None:
        if events:  # Linux has raised them already
            events.raise_events()


ScreenReader.register_event_type("on_reader_event")


def _has_old_orca() -> bool:
    """Whether the system's Orca ignores announcements, as Debian 12's does."""
    if sys.platform != "linux":
        return False
    try:
        version = subprocess.run(["orca", "--version"], capture_output=True, timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    found = re.search(rb"\d+", version)
    return bool(found and int(found[0]) < _ORCA_WITH_ANNOUNCEMENTS)
