"""What the app and a club say to each other over HTTP, as JSON. Fields may only be added."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

API = "/api/v1"
LONGEST_CODE = 200_000  # characters
LONGEST_WAIT = 45  # seconds for which a request for news is held. Proxies give up at 60
to_json = msgspec.json.Encoder(enc_hook=str).encode  # the hook is for `Words`
_Word = Annotated[str, Meta(max_length=200)]
_Number = Annotated[int, Meta(ge=0, lt=1 << 62)]


class Joining(Struct):
    secret: _Word  # of the invitation, or of a member's link for another device
    name: _Word = ""


class Welcome(Struct):
    token: Annotated[str, Meta(pattern=r"^[\w-]{20,200}\Z")]
    member: _Number
    name: _Word
    club: _Word


class Entry(Struct):
    """A challenge or a cup's result. A challenge may say which round of a cup it is."""

    code: Annotated[str, Meta(max_length=LONGEST_CODE)]
    cup: _Word = ""
    number: Annotated[int, Meta(ge=0, le=4)] = 0
    is_practice: bool = False
    ended: _Word = ""  # ISO 8601


class Receipt(Struct):
    new_runs: int


class Link(Struct):
    secret: Annotated[str, Meta(pattern=r"^[\w-]{20,200}\Z")]


class Fault(Struct):
    error: Annotated[str, Meta(max_length=1000)]


class ClubRun(Struct):
    id: _Word
    member: _Number
    day: Annotated[str, Meta(pattern=r"^\d{4}-\d\d-\d\d\Z")]
    entry: Entry | None  # None if the organiser has removed it
    record: dict[str, Any] = {}  # what the club made of it. Only the club's own processes trust it


class News(Struct):
    club: _Word
    names: dict[_Number, _Word]  # by member
    runs: list[ClubRun]
    cursor: _Number  # to ask from next time
    has_more: bool
    version: _Word  # of the club's Seedcade
