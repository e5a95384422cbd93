"""What every game's world holds on its root entity."""

from typing import Any, Literal, dataclass_transform

from msgspec import Struct, StructMeta

Status = Literal["playing", "won", "lost"]


KINDS_BY_TAG: dict[object, Any] = {}  # every component that has been defined so far


class _OneKindATag(StructMeta):
    """Refuses a component whose tag is in use, because no save could be read after that."""

    def __init__(cls, *_: Any, **__: Any) -> None:
        if cls.__base__ is Struct:
            return
        tag = cls.__struct_config__.tag
        first, name = KINDS_BY_TAG.get(tag, cls), f"{cls.__module__}.{cls.__qualname__}"
        if (owner := f"{first.__module__}.{first.__qualname__}") != name:
            raise TypeError(f"{name} cannot have the tag {tag!r}: it belongs to {owner}.")
        KINDS_BY_TAG[tag] = cls


@dataclass_transform(frozen_default=True)
class Component(Struct, metaclass=_OneKindATag, frozen=True, omit_defaults=True, tag_field="is"):
    """The base of every component: a frozen struct with a unique `tag`.

    Saves store its tag and field names, so neither may change. A new field needs a default, which
    keeps old saves opening and old hashes equal.
    """


class Origin(Component, tag="origin"):
    """The seed, and the revision of the generator that turns it into a world."""

    seed: int
    generator: int = 1


class Score(Component, tag="score"):
    points: int = 0


class Turn(Component, tag="turn"):
    number: int = 0


class Clock(Component, tag="clock"):
    """How far the ticks of a game in real time have run."""

    ms: int


class Ending(Component, tag="ending"):
    """Whether the game is won or lost, and a key for why. `Rules.ending` has the words."""

    status: Status = "playing"
    cause: str = ""


class Hidden(Component, tag="hidden"):
    """Covered or face down."""
