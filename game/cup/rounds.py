"""What a round of a cup is."""

from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module
from typing import Literal, NamedTuple, Protocol, cast

from msgspec import structs

from game.catalog import find_game
from game.start import Start, new_start
from systems.ranking import Outcome

ROUNDS = 5
# Less is better, except of points. An attempt is two moves.
Measure = Literal["seconds", "moves", "attempts", "points"]


class Maker(Protocol):
    """A module that makes the worlds and the pars of some kinds of round."""

    def world(self, kind: str, seed: int) -> Start: ...

    def par(self, kind: str, start: Start) -> int: ...

    def reached(self, kind: str, start: Start, run: Outcome) -> tuple[int, int]:
        """The progress of a run that did not win, and the progress that a win needs."""


class Kind(NamedTuple):
    name: str
    game: str
    goal: str  # in a line
    measure: Measure


class Round(NamedTuple):
    """A kind of round and its seed. Its world and par are worked out when they are first needed."""

    kind: str
    game: str
    goal: str
    measure: Measure
    seed: int
    generator: int  # of its cup

    @property
    def start(self) -> Start:
        return _start(self)

    @property
    def par(self) -> int:
        return _par(self)

    def reached(self, run: Outcome) -> tuple[int, int]:
        """The progress of a run that did not win, and the progress that a win needs."""
        return _maker(self).reached(self.kind, self.start, run)


def frozen_start(
    game: str,
    seed: int,
    options: Mapping[str, object],
    board: str | None = None,
    generator: int = 1,
    revision: int = 1,
) -> Start:
    """A world by a named generator and revision of its game, so that no later one changes it."""
    start = new_start(find_game(game), seed, options, board.encode() if board else None)
    return structs.replace(start, generator=generator, revision=revision)


def _maker(round: Round) -> Maker:
    part = "" if round.generator == 1 else f".{find_game(round.game).package}"
    return cast(Maker, import_module(f"game.cup.generator{round.generator}{part}"))


@lru_cache(256)
def _start(round: Round) -> Start:
    return _maker(round).world(round.kind, round.seed)


@lru_cache(4096)
def _par(round: Round) -> int:
    return _maker(round).par(round.kind, round.start)
