"""Events carry what two scenes cannot show. They drive text, effects and sound."""

from typing import dataclass_transform

from msgspec import Struct


@dataclass_transform(frozen_default=True)
class Event(Struct, frozen=True):
    pass


class Said(Event):
    id: str
    text: str


class Hurt(Event):
    entity: int
    amount: int


class Healed(Event):
    entity: int
    amount: int


class Merged(Event):
    """An event: `entity` slid into `into`, and is gone."""

    entity: int
    into: int


class Entered(Event):
    """A new piece comes in from this cell, which may lie off the board."""

    entity: int
    x: int
    y: int


class Scored(Event):
    points: int
    reason: str = ""
