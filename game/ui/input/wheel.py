"""Adds a trackpad's small scrolls up to a wheel's notches."""

_MOST_AT_ONCE = 10


class Wheel:
    def __init__(self) -> None:
        self._turned = 0.0

    def turn(self, by: float) -> list[int]:
        """The notches that this completes: 1 for each upwards, -1 for each downwards."""
        if by * self._turned < 0:
            self._turned = 0
        self._turned = round(self._turned + by, 9)
        notches = int(self._turned * 1.000001)  # thirds and sevenths add up too
        self._turned -= notches
        return [1 if notches > 0 else -1] * min(abs(notches), _MOST_AT_ONCE)
