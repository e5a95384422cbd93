from typing import Annotated

from msgspec import Meta, Struct

from components.events import Event
from components.play import Component

SMALLEST, LARGEST = 3, 8
GOALS = tuple(1 << rank for rank in range(7, 18))  # 128 to 131072
FIRST_SPLIT = 16


class Twenty48Options(Component, tag="2048.options"):
    size: Annotated[int, Meta(ge=SMALLEST, le=LARGEST, description="Tiles along each side")] = 4
    goal: Annotated[
        int,
        Meta(
            ge=0,
            le=GOALS[-1],
            description="A sprint to this tile, against the clock; 0 for none",
            extra={"only": (0, *GOALS)},
        ),
    ] = 0


class Tile(Component, tag="2048.tile"):
    value: int


class Changed(Component, tag="2048.changed"):
    """Marks that the swipe being played has moved or merged something."""


class Splits(Component, tag="2048.splits"):
    """In a sprint: each new largest tile, and the time in ms at which it was made."""

    times: tuple[tuple[int, int], ...] = ()
    start: int = 2  # the largest tile of the first position, which has no time


class Grew(Event):
    """A merge made a tile of this value."""

    value: int


class Rating(Struct, frozen=True):
    """How a swipe compares with the best one, which has 100. None for one that is refused."""

    move: str
    percent: int | None
