"""Adds a trackpad's small scrolls up to a wheel's notches."""

_MOST_AT_ONCE = 10


class Wheel:
    def __init__(self) -> None:
        self._turned = 0.0

    def turn(self, by: float) -> list[int]:
        """Add a scroll, and return the notches that it completes: 1 for up and -1 for down."""
        if by * self._turned < 0:
            self._turned = 0
        self._turned = round(self._turned + by, 9)
        notches = int(self._turned * 1.000001)  # thirds and sevenths add up too
        self._turned -= notches
        return [1 if notches > 0 else -1] * min(abs(notches), _MOST_AT_ONCE)
