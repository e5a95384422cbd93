"""Disk writes on a thread of their own, so that a slow disk drops no frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from components.faults import MachineFault


class Writer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._pending: list[Future[object]] = []

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    def submit(self, write: Callable[[], object]) -> None:
        """Queue a write. It may hold plain values only: a world must stay on its own thread."""
        self._pending.append(self._thread.submit(write))

    def wait(self) -> None:
        for write in self._pending:
            write.exception()

    def faults(self) -> list[str]:
        """The error messages of the writes that have failed since the last call."""
        found = []
        while self._pending and self._pending[0].done():
            try:
                self._pending.pop(0).result()
            except MachineFault as fault:
                found.append(fault.words)
        return found
