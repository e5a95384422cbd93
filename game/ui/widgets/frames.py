"""The protocol through which an animation reads the app's clock and asks for frames."""

from collections.abc import Callable
from typing import Protocol


class Frames(Protocol):
    clock: Callable[[], float]  # seconds
    last_input_at: float
    reduced_motion: bool

    def wake(self, seconds: float = 0) -> None:
        """Ask for a frame in this many seconds."""
