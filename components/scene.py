"""What a player may see of a world. The window and the terminal both show only this."""

from typing import Any

from msgspec import Struct

from components.play import Status


class Piece(Struct, frozen=True):
    """A thing on a cell. The animator follows it from scene to scene by `id`."""

    id: int
    x: int
    y: int
    sprite: str


class Scene(Struct, frozen=True):
    width: int
    height: int
    board: tuple[str, ...]
    facts: dict[str, Any]
    summary: str  # one line, for the menu's Continue and the terminal
    pieces: tuple[Piece, ...] = ()
    detail: Any = None  # a game's own struct, for its view
    score: int = 0  # the playthrough fills in this field and the next
    status: Status = "playing"


class Hint(Struct, frozen=True):
    move: str
    reason: str
    nudges: tuple[str, ...] = ()  # gentler texts, given one at a time before the reason
    detail: Any = None  # a game's own struct, for its view
