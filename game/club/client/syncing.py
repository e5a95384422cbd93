"""Keeping an open app and its club up to date with each other, on two threads."""

import contextlib
import threading
from collections import deque
from collections.abc import Callable

from msgspec import structs

from components.faults import BadInput, MachineFault
from game.club.client import inbox, ledger, outbox
from game.club.client.connection import SignedOut
from game.club.client.joining import noticing_sign_out
from game.club.client.membership import Membership, store_membership
from game.friends.runs import SharedRun

FIRST_RETRY, LONGEST_RETRY = 2, 60  # seconds
_SETTLING = 0.25  # seconds in which changes are gathered
_LAST_CHANCE = 2  # seconds for which closing the app waits for a result to be sent
_LAST_CHANCE_IF_HOSTED = 6  # where nobody waits, and the app may not run again for days


class Syncer:
    """Sends results when nudged, and listens for news. It calls `rouse` from its threads."""

    def __init__(self, membership: Membership, rouse: Callable[[], object]) -> None:
        self.membership, self._rouse = membership, rouse
        self.fault = ""  # why the club could not be reached, the last time that it was tried
        self.changes = 0  # grows whenever the stored runs have changed
        self.arrivals: deque[SharedRun] = deque(maxlen=100)  # friends' runs, for the app to take
        self.refusals: deque[str] = deque(maxlen=5)  # likewise
        self._nudged, self._stopped = threading.Event(), threading.Event()
        self._sender = threading.Thread(target=self._repeat, args=(self._send,), daemon=True)
        self._listener = threading.Thread(target=self._repeat, args=(self._listen,), daemon=True)
        self._is_caught_up = False
        self._verifying = threading.Lock()

    def start(self) -> None:
        self._sender.start()
        self._listener.start()

    def nudge(self) -> None:
        """Look for new results to send."""
        self._nudged.set()

    def stop(self) -> None:
        """Stop, with a short wait for what is left to send."""
        self._stopped.set()
        self._nudged.set()
        self._sender.join(_LAST_CHANCE_IF_HOSTED if self.membership.is_hosted else _LAST_CHANCE)
        if self._verifying.acquire(timeout=_LAST_CHANCE):
            self._verifying.release()

    def _repeat(self, step: Callable[[], bool]) -> None:
        delay: float = FIRST_RETRY
        while True:
            try:
                with noticing_sign_out(self.membership):
                    if not step():
                        return
                delay = FIRST_RETRY
            except SignedOut:
                self.membership = structs.replace(self.membership, is_signed_out=True)
                self._stopped.set()
                self._nudged.set()
                self._rouse()
                return
            except (MachineFault, BadInput) as fault:
                self.fault, self._is_caught_up = fault.words, False
                if self._stopped.wait(delay):
                    return
                delay = min(LONGEST_RETRY, 2 * delay)

    def _send(self) -> bool:
        self._nudged.clear()
        is_last = self._stopped.is_set()
        outbox.send_waiting(self.membership)
        if not is_last:
            self._pass_on_refusals()
            self._nudged.wait()
            self._stopped.wait(_SETTLING)
        return not is_last

    def _listen(self) -> bool:
        was_caught_up = self._is_caught_up
        fetched = inbox.fetch(self.membership, was_caught_up, self._stopped.is_set)
        if not fetched:
            return False
        self.fault, self._is_caught_up = "", True
        renewed = structs.replace(self.membership, name=fetched.name, club=fetched.club)
        if fetched.has_changed or renewed != self.membership:
            store_membership(renewed)
            self.membership = renewed
            self._changed()
        steps = inbox.verify_waiting(self.membership, is_stopped=self._stopped.is_set)
        with self._verifying, contextlib.closing(steps):
            for runs in steps:
                self.arrivals.extend(runs)
                self._pass_on_refusals()
                self._changed()
        return not self._stopped.wait(_SETTLING)

    def _pass_on_refusals(self) -> None:
        if refusals := ledger.take_untold_refusals():
            self.refusals.extend(refusals)
            self._rouse()

    def _changed(self) -> None:
        self.changes += 1
        self._rouse()
