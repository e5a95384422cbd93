"""What passes between a browser, the club's server and the process that runs a member's app.

Input goes to the process as lines of JSON. It answers with packets, which the server passes on.
"""

import struct
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.club.protocol import to_json

LENGTH = struct.Struct(">I")
LONGEST_PASTE = 1 << 20  # characters
_Side = Annotated[float, Meta(ge=100, le=8192)]
_Place = Annotated[float, Meta(ge=-20_000, le=20_000)]


class Size(Struct, tag="size"):
    """The room on the page, in CSS pixels."""

    width: _Side
    height: _Side
    ratio: Annotated[float, Meta(ge=0.25, le=8)]


class Painted(Struct, tag="painted"):
    frame: int


class KeyChange(Struct, tag="key"):
    name: Annotated[str, Meta(pattern=r"^[a-z0-9+]{1,24}\Z")]
    down: bool
    text: Annotated[str, Meta(max_length=2)] = ""
    sure_release: bool = True


class Typed(Struct, tag="text"):
    """An edit by an on-screen keyboard: some characters erased, and others added."""

    text: Annotated[str, Meta(max_length=2000)]
    erased: Annotated[int, Meta(ge=0, le=2000)] = 0


class Pasted(Struct, tag="paste"):
    text: Annotated[str, Meta(max_length=LONGEST_PASTE)]


class Pointed(Struct, tag="pointer"):
    kind: Literal["move", "press", "release", "scroll", "leave"]
    x: _Place  # in the frame's pixels
    y: _Place
    button: Literal["", "left", "middle", "right"] = ""
    scroll: Annotated[float, Meta(ge=-10, le=10)] = 0
    touch: bool = False


class Blurred(Struct, tag="blur"):
    """The page has lost the keyboard."""


class Ping(Struct, tag="ping"):
    """The server answers this itself, so that an idle app is not woken."""


class Attached(Struct, tag="attached"):
    """From the server: a browser that has no pictures yet has connected."""

    opens_cup: bool


class Detached(Struct, tag="detached"):
    """From the server: the browser has gone."""


Action = KeyChange | Typed | Pasted | Pointed
FromBrowser = Action | Size | Painted | Blurred | Ping
ToPlayer = FromBrowser | Attached | Detached


def packet(kind: str, payload: bytes = b"", **fields: object) -> bytes:
    """A message for the browser: the length of its JSON heading, the heading, and any file."""
    heading = to_json({"type": kind, **fields})
    return LENGTH.pack(len(heading)) + heading + payload
