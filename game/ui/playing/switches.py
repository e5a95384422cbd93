"""A game's own settings, each on or off. `assets/switches/GAME.toml` lists them."""

from functools import cache

import msgspec
from msgspec import Struct

from assets import FOLDER
from game.catalog import Game
from game.storage.settings import Settings


class Switch(Struct, frozen=True):
    title: str
    text: str
    default: bool = False


@cache
def switches_of(game: Game) -> dict[str, Switch]:
    path = FOLDER / "switches" / f"{game.package}.toml"
    return msgspec.toml.decode(path.read_bytes(), type=dict[str, Switch]) if path.exists() else {}


def is_on(settings: Settings, game: Game, name: str) -> bool:
    return settings.switches.get(f"{game.name}.{name}", switches_of(game)[name].default)


def flipped(settings: Settings, game: Game, name: str) -> dict[str, bool]:
    """A copy of `Settings.switches` with this switch toggled."""
    return settings.switches | {f"{game.name}.{name}": not is_on(settings, game, name)}
