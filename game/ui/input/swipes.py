"""Turns drags into swipes and taps."""

from game.ui.input.directions import direction_of
from game.ui.input.events import NOWHERE, Pointer


class Swipes:
    """Follows a press until it is let go. With `repeats`, one drag may swipe many times."""

    def __init__(self, length: float = 28, repeats: bool = False) -> None:
        self._length, self._repeats = length, repeats
        self._from: Pointer | None = None
        self._has_swiped = False

    def follow(self, pointer: Pointer) -> str | None:
        """The direction of the swipe that this event completes, "tap" for a tap, or None."""
        if pointer.kind == "press":
            self._from, self._has_swiped = pointer, False
        if not self._from or (pointer.x, pointer.y) == NOWHERE:
            return None
        dx, dy = pointer.x - self._from.x, pointer.y - self._from.y
        is_far, is_over = max(abs(dx), abs(dy)) >= self._length, pointer.kind == "release"
        if is_far:
            self._from, self._has_swiped = pointer if self._repeats else None, True
        if is_over:
            self._from = None
        return (
            direction_of(dx, dy) if is_far else "tap" if is_over and not self._has_swiped else None
        )
