"""One call in a process of its own, for work that is slow or that may take its process down."""

import multiprocessing
import os
import sys
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from components.faults import MachineFault
from components.words import tr
from game.processes.workers import hiding_the_main_script
from game.storage.files import cause_of

Answer = TypeVar("Answer")


class JobFailed(Exception):
    """The call raised an error, or its process died."""


class SideJob(Generic[Answer]):
    """One call running in a child process, which can be stopped at once."""

    def __init__(self, call: Callable[..., Answer], *arguments: object) -> None:
        context = multiprocessing.get_context("spawn")
        try:
            self._answers, childs_end = context.Pipe(duplex=False)
            self._process = context.Process(target=_answer, args=(childs_end, call, arguments))
            self._process.daemon = True
            with childs_end, hiding_the_main_script():
                self._process.start()
        except OSError as error:
            raise MachineFault(
                tr("Cannot start another process: {cause}.", cause=cause_of(error))
            ) from None

    def has_ended(self, within: float = 0) -> bool:
        """Whether the call has returned or failed, waiting up to `within` seconds."""
        try:
            return self._answers.poll(within)
        except OSError:  # Windows, when the process has died
            return True

    def answer(self) -> Answer:
        try:
            answer: Answer = self._answers.recv()
        except (EOFError, OSError):
            raise JobFailed from None
        finally:
            self.stop()
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._answers.close()


def _answer(answers: Any, call: Callable[..., object], arguments: tuple[object, ...]) -> None:
    """In the child, make the call and send back its result. It prints nothing."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    answers.send(call(*arguments))
