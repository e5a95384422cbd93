"""Tells a drag from a tap."""

import math
from collections.abc import Callable

from game.ui.input.events import NOWHERE, Pointer

_SLACK = 10  # how far a tap may stray


class Drags:
    def __init__(self, on_drag: Callable[[float, float], object]) -> None:
        self._on_drag = on_drag
        self._last: Pointer | None = None
        self._is_dragging = False

    def follow(self, pointer: Pointer) -> bool:
        """Pass on each step of a drag. True if this event completes a tap."""
        last = self._last
        if pointer.kind == "press":
            self._last, self._is_dragging = pointer, False
        elif last and pointer.kind == "release":
            self._last = None
            return not self._is_dragging
        elif last and pointer.kind == "move" and (pointer.x, pointer.y) != NOWHERE:
            dx, dy = pointer.x - last.x, pointer.y - last.y
            if self._is_dragging or math.hypot(dx, dy) > _SLACK:
                self._last, self._is_dragging = pointer, True
                self._on_drag(dx, dy)
        return False
