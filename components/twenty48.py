from typing import Annotated

from msgspec import Meta, Struct

from components.events import Event
from components.play import Component

SMALLEST, LARGEST = 3, 8


class Twenty48Options(Component, tag="2048.options"):
    size: Annotated[int, Meta(ge=SMALLEST, le=LARGEST, description="Tiles along each side")] = 4


class Tile(Component, tag="2048.tile"):
    value: int


class Changed(Component, tag="2048.changed"):
    """The swipe in progress has moved or merged something."""


class Grew(Event):
    """A merge made a tile of this value."""

    value: int


class Rating(Struct, frozen=True):
    """How a swipe compares with the best one, which has 100. None for one that is refused."""

    move: str
    percent: int | None
