"""What a club refuses, and how much it takes."""

import time
from collections.abc import Hashable

from components.faults import BadInput
from components.words import tr

MOST_MEMBERS = 500
MOST_DEVICES = 20  # of one member. Another signs the oldest out
MOST_PLAYERS = 12  # in browsers at once, unless the organiser says otherwise
LARGEST_REQUEST = 256 << 10
RUN_BYTES = 50 << 20  # of one member's runs
FOLDER_BYTES = 200 << 20  # of the data folder with which one member plays in a browser
PROCESS_BYTES = 1 << 30
_MOST_KEYS = 10_000


class Refusal(BadInput):
    """A request that the club will not carry out, with its HTTP status."""

    def __init__(self, reason: str, status: int = 422) -> None:
        super().__init__(reason)
        self.status = status


class Rate:
    """Allows each key a burst of events, and then so many a second."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left: dict[Hashable, tuple[float, float]] = {}  # and when that was so

    def allows(self, key: Hashable = None) -> bool:
        now = time.monotonic()
        left, since = self._left.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - since) * self._per_second)
        self._left[key] = left - (left >= 1), now
        if len(self._left) > _MOST_KEYS:
            del self._left[next(iter(self._left))]
        return left >= 1

    def spend(self, key: Hashable) -> None:
        if not self.allows(key):
            raise Refusal(tr("That is too many requests. Wait a minute, and try again."), 429)
