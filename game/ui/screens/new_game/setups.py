"""A game's modes, named difficulties and words for its options, from `assets/setups/GAME.toml`."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct, structs

from assets import FOLDER
from components.faults import BadInput
from components.play import Component
from game.catalog import Game
from game.start.options import choose_options, describe
from game.storage.settings import Settings


class Tile(Struct, frozen=True):
    """A picture to choose, and the options that choosing it sets."""

    title: str
    sprite: str
    options: dict[str, int | str]
    text: str = ""
    count: int = 1  # of the sprite, so that harder looks like more

    def is_set_in(self, options: Component) -> bool:
        return all(getattr(options, name) == value for name, value in self.options.items())


class Mode(Tile, frozen=True):
    """A way to play, with the rows of tiles that it offers. A `picker` is drawn by the view."""

    rows: tuple[str, ...] = ()
    picker: bool = False


class TileRow(Struct, frozen=True):
    title: str
    tiles: tuple[Tile, ...]


class OptionWords(Struct, frozen=True):
    """How an option is shown under Custom."""

    title: str
    text: str
    values: dict[str, str] = {}
    step: int = 1
    in_seconds: bool = False  # it holds milliseconds


class Setup(Struct, frozen=True):
    first: dict[str, int | str] = {}  # for a first click on the card, if the defaults are hard
    modes: tuple[Mode, ...] = ()  # the first is the leading one
    rows: dict[str, TileRow] = {}
    options: dict[str, OptionWords] = {}

    def mode_in(self, options: Component) -> Mode | None:
        """The mode that these options are of, or are most like."""

        def likeness(mode: Mode) -> tuple[bool, int]:
            pairs = [(getattr(options, name), value) for name, value in mode.options.items()]
            return mode.is_set_in(options), sum(_are_alike(*pair) for pair in pairs)

        return max(self.modes, key=likeness, default=None)


@cache
def setup_of(game: Game) -> Setup:
    """Read a game's setup. With no file it has no modes, and options go by their own names."""
    path = FOLDER / "setups" / f"{game.package}.toml"
    setup = msgspec.toml.decode(path.read_bytes(), type=Setup) if path.exists() else Setup()
    plain = {o.name: OptionWords(o.name.capitalize(), o.help) for o in describe(game)}
    return structs.replace(setup, options=plain | setup.options)


def last_options(settings: Settings, game: Game, first: Mapping[str, int | str] = {}) -> Component:
    """The options of the player's last new game, or else those of the game's leading mode."""
    with suppress(BadInput):  # a settings file may have been edited
        if game.name in settings.last_options:
            return choose_options(game, settings.last_options[game.name])
    leading = next((mode.options for mode in setup_of(game).modes), {})
    return choose_options(game, {**leading, **first})


def remembering(settings: Settings, game: Game, options: Component) -> Mapping[str, Any]:
    """A copy of `Settings.last_options` with these options as the game's last."""
    return settings.last_options | {game.name: structs.asdict(options)}


def _are_alike(value: int | str, wanted: int | str) -> bool:
    """Whether two values of an option are of one kind, as any two sprints or computers are."""
    return (value in (0, "none")) == (wanted in (0, "none")) and (
        value == wanted or value not in (1, 2)
    )
