"""What anything that moves needs of the app: its clock, and more frames."""

from collections.abc import Callable
from typing import Protocol


class Frames(Protocol):
    clock: Callable[[], float]  # seconds
    last_input_at: float
    reduced_motion: bool

    def wake(self, seconds: float = 0) -> None:
        """Ask for a frame in this many seconds."""
