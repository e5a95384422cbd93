"""What the help says about a game, from assets/help."""

from functools import cache

import msgspec
from msgspec import Struct

import assets
from components.words import from_data


class Topic(Struct, frozen=True):
    sprite: str
    title: str
    text: str


@cache
def topics_of(package: str) -> dict[str, Topic]:
    file = assets.FOLDER / "help" / f"{package}.toml"
    topics = msgspec.toml.decode(file.read_bytes(), type=dict[str, Topic])
    return {id: Topic(t.sprite, from_data(t.title), from_data(t.text)) for id, t in topics.items()}
