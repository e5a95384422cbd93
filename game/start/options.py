"""A game's options, read from its struct for the command line, the setup screen and codes."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, get_args, get_origin

from msgspec import Struct, structs

from components.faults import BadInput, quoted
from components.play import Component
from components.words import joined, tr
from game.catalog import Game


class Option(Struct, frozen=True):
    """One of a game's options: its name, help, default and allowed values.

    It is read from a field annotated as an `int` with limits or as a `Literal` of words. The
    field's `Meta.extra` may set any of the fields here that have defaults.
    """

    name: str
    help: str
    default: int | str
    values: range | tuple[str, ...]
    note: str = ""  # follows a refusal, for a limit that several options share
    saturates: bool = False  # more reads as the most, which the game refuses in its own words
    only: tuple[int, ...] = ()  # the numbers that it takes, if not all of those within its limits
    modes: tuple[str, ...] = ()  # the values of the `mode` option with which it counts, if not all

    @property
    def choices(self) -> range | tuple[int | str, ...]:
        return self.only or self.values

    @property
    def limits(self) -> str:
        if isinstance(self.choices, range):
            return tr("{least} to {most}", least=str(self.choices[0]), most=str(self.choices[-1]))
        return ", ".join(map(str, self.choices))

    def parse(self, given: object) -> int | str:
        text = str(given).strip().lower()
        value = int(text) if text.isascii() and text.isdigit() and len(text) < 20 else text
        if self.saturates and isinstance(value, int) and isinstance(self.values, range):
            value = min(value, self.values[-1])
        if value not in self.choices:
            places = {"name": self.name, "limits": self.limits, "given": quoted(str(given))}
            rule = (
                tr("The option {name} must be a whole number from {limits}, not {given}.", **places)
                if isinstance(self.choices, range)
                else tr("The option {name} must be one of {limits}, not {given}.", **places)
            )
            raise BadInput(joined([rule, self.note]))
        return value


@cache
def describe(game: Game) -> tuple[Option, ...]:
    described = []
    for field in structs.fields(game.rules.options):
        kind, meta = get_args(field.type)
        values = get_args(kind) if get_origin(kind) is Literal else range(meta.ge, meta.le + 1)
        extra = meta.extra or {}
        described.append(Option(field.name, meta.description, field.default, values, **extra))
    return tuple(described)


def check_options(game: Game, given: Mapping[str, object]) -> dict[str, Any]:
    known = {option.name: option for option in describe(game)}
    for name in given:
        if name not in known:
            offer = tr("Its options are: {names}.", names=", ".join(known))
            lack = tr("{game} has no option {name}.", game=game.title, name=quoted(name))
            raise BadInput(joined([lack, offer if known else tr("It has none.")]))
    return {name: known[name].parse(value) for name, value in given.items()}


def choose_options(
    game: Game, given: Mapping[str, object], base: Component | None = None
) -> Component:
    """The game's options: the defaults, or `base`, changed by what the player gave."""
    rules = game.rules
    options: Component = structs.replace(base or rules.options(), **check_options(game, given))
    return rules.settle(options, frozenset(given)) if rules.settle else options
