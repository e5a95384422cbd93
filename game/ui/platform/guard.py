"""Catches an unexpected error where it happens.

Windows and macOS call the window's handlers from C, where an exception would vanish.
"""

import contextlib
import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.app import App


_TOO_SOON = 1  # seconds after one error, in which another ends the program


class Guard:
    def __init__(self, app: "App", redraw: Callable[[], None]) -> None:
        self._app, self._redraw = app, redraw
        self._failed_at = -math.inf
        self.is_busy = False
        self.last_words = ""  # why the program has to end

    @contextlib.contextmanager
    def catching(self) -> Iterator[None]:
        if self.is_busy:  # one handler has set off another, and the first will catch
            yield
            return
        self.is_busy = True
        try:
            yield
        except Exception as error:
            self.recover(error)
        finally:
            self.is_busy = False

    def recover(self, error: Exception) -> None:
        """Go back to the menu, or end the program if errors come one on another."""
        is_too_soon = self._app.clock() - self._failed_at < _TOO_SOON
        notice = self._app.recover(error)
        self._failed_at = self._app.clock()
        self._redraw()
        if is_too_soon:
            self.last_words = notice
            self._app.host.quit()
