"""What every game's world holds on its root entity."""

from typing import Literal, dataclass_transform

from msgspec import Struct

Status = Literal["playing", "won", "lost"]


@dataclass_transform(frozen_default=True)
class Component(Struct, frozen=True, omit_defaults=True, tag_field="is"):
    """Saves store a component under its `tag` and field names, so neither may change.

    A new field needs a default, which keeps old saves opening and old hashes equal.
    """


class Origin(Component, tag="origin"):
    """The seed, and the revision of the generator that turns it into a world."""

    seed: int
    generator: int = 1


class Score(Component, tag="score"):
    points: int = 0


class Turn(Component, tag="turn"):
    number: int = 0


class Ending(Component, tag="ending"):
    status: Status = "playing"
    cause: str = ""


class Hidden(Component, tag="hidden"):
    """Covered or face down."""
