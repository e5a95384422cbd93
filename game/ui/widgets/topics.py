"""What the help says about a game, from assets/help."""

from functools import cache

import msgspec
from msgspec import Struct

import assets


class Topic(Struct, frozen=True):
    sprite: str
    title: str
    text: str


@cache
def topics_of(package: str) -> dict[str, Topic]:
    file = assets.FOLDER / "help" / f"{package}.toml"
    return msgspec.toml.decode(file.read_bytes(), type=dict[str, Topic])
