"""A dialog that waits for the club without holding up the window."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from components.faults import BadInput, MachineFault
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.screen import Navigator


class AskingDialog(Dialog):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.fault = ""
        self._asked: tuple[Future[Any], Callable[[Any], object]] | None = None

    @property
    def is_waiting(self) -> bool:
        return self._asked is not None

    def ask(self, request: Callable[[], object], then: Callable[[Any], object]) -> None:
        """Make a request on a thread, and call `then` with its answer in a later frame."""
        answer: Future[object] = Future()

        def make() -> None:
            try:
                answer.set_result(request())
            except Exception as error:
                answer.set_exception(error)

        if not self._asked:
            self.fault, self._asked = "", (answer, then)
            threading.Thread(target=make, daemon=True).start()

    def tick(self) -> None:
        if self._asked and not self._asked[0].done():
            self.app.wake(0.05)
        elif self._asked:
            (answer, then), self._asked = self._asked, None
            try:
                then(answer.result())
            except (BadInput, MachineFault) as fault:
                self.fault = fault.words
