"""Work that a later frame would have to wait for, which the window does when it has time."""

from collections import deque
from collections.abc import Callable, Hashable

Chore = tuple[Callable[..., object], tuple[Hashable, ...]]


class Chores:
    def __init__(self) -> None:
        self._known: set[Chore] = set()
        self._waiting: deque[Chore] = deque()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, work: Callable[..., object], *arguments: Hashable) -> None:
        """It is done once, however many frames ask, and perhaps never: it only fills a cache."""
        if (chore := (work, arguments)) not in self._known:
            self._known.add(chore)
            self._waiting.append(chore)

    def do_one(self) -> None:
        work, arguments = self._waiting.popleft()
        work(*arguments)
