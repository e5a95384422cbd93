"""Input as the screens get it."""

from typing import Literal, NamedTuple

PointerKind = Literal["move", "press", "release", "scroll"]
NOWHERE = (-1000.0, -1000.0)  # the pointer, while it is outside the window


class Pointer(NamedTuple):
    kind: PointerKind
    x: float
    y: float
    button: str = ""  # left, right or middle
    scroll: float = 0  # positive is up
    touch: bool = False  # it is a finger, which cannot hover


class Key(NamedTuple):
    name: str  # "w", "enter", "ctrl+z"
    command: str | None
    is_repeat: bool = False
