"""Work that the window does between frames, so that a later frame need not wait for it."""

from collections import deque
from collections.abc import Callable, Hashable

IdleTask = tuple[Callable[..., object], tuple[Hashable, ...]]


class IdleTasks:
    def __init__(self) -> None:
        self._known: set[IdleTask] = set()
        self._waiting: deque[IdleTask] = deque()
        self._lasting: Callable[[], bool] | None = None

    def __bool__(self) -> bool:
        return bool(self._waiting or self._lasting)

    def add(self, work: Callable[..., object], *arguments: Hashable) -> None:
        """Queue `work` to run once between frames.

        It may never run, so use it only to fill a cache.
        """
        if (task := (work, arguments)) not in self._known:
            self._known.add(task)
            self._waiting.append(task)

    def keep_doing(self, step: Callable[[], bool]) -> None:
        """Call `step` whenever nothing else waits, until it returns False."""
        self._lasting = step

    def do_one(self) -> None:
        if self._waiting:
            work, arguments = self._waiting.popleft()
            work(*arguments)
        elif self._lasting and not self._lasting():
            self._lasting = None
