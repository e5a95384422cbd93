"""A cup: five rounds that a seed and a generator decide."""

import datetime
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from components.faults import BadInput, quoted
from components.words import joined, tr
from game.catalog import find_game
from game.codes.cup_codes import PREFIX, cup_code, find_cup_code
from game.cup import generator1
from game.cup.generator2 import kinds, week
from game.cup.rounds import ROUNDS as ROUNDS
from game.cup.rounds import Round
from game.dailies import date_of_seed, seed_of_date
from game.start import Start

GENERATORS = (1, 2)
GENERATORS_SINCE = (datetime.date(2027, 1, 11),)  # the first daily cup of the second, and so on


class Cup(NamedTuple):
    seed: int
    generator: int = GENERATORS[-1]
    games: tuple[str, ...] = ()  # that an organiser chose, in the order of `kinds.GAMES`

    @property
    def rounds(self) -> tuple[Round, ...]:
        return _rounds(self)

    def start(self, number: int) -> Start:
        """The starting world of the round with this number, counted from 0."""
        return self.rounds[number].start

    @property
    def date(self) -> datetime.date | None:
        """The day whose daily cup this is, if any."""
        date = date_of_seed(self.seed)
        return date if date and daily_cup(date) == self else None

    @property
    def title(self) -> str:
        if self.date:
            return tr("Daily cup {date}", date=str(self.date))
        return tr("Cup {seed}", seed=str(self.seed))

    @property
    def character(self) -> str:
        """The name of its weekday's character, such as "Fast Friday", or ""."""
        return week.weekday_of(self.date).title if self.date and self.generator > 1 else ""

    @property
    def code(self) -> str:
        return cup_code(self.seed, self.generator, kinds.bits_of(self.games))


@lru_cache(64)
def _rounds(cup: Cup) -> tuple[Round, ...]:
    return generator1.rounds(cup.seed) if cup.generator == 1 else week.rounds(cup.seed, cup.games)


def daily_cup(date: datetime.date) -> Cup:
    return Cup(seed_of_date(date), 1 + sum(since <= date for since in GENERATORS_SINCE))


def cup_of_games(seed: int, names: Iterable[str]) -> Cup:
    """A cup whose rounds are all of these games. BadInput for a game that has no rounds."""
    chosen = [find_game(name) for name in names]
    offer = tr("Choose from: {games}.", games=", ".join(kinds.GAMES))
    if not chosen:
        raise BadInput(joined([tr("A cup needs at least one game."), offer]))
    for game in chosen:
        if game.name not in kinds.GAMES:
            raise BadInput(joined([tr("{game} has no rounds for a cup.", game=game.title), offer]))
    return Cup(seed, games=kinds.games_of(kinds.bits_of(game.name for game in chosen)))


@lru_cache(4096)
def open_cup(code: str) -> Cup:
    if cup := find_cup(code):
        return cup
    raise BadInput(
        tr(
            "{text} is not a cup's code, which starts with {prefix}.",
            text=quoted(code.strip()),
            prefix=PREFIX,
        )
    )


def find_cup(text: str) -> Cup | None:
    """The first cup whose code is in `text`. BadInput if there is only a mistyped one."""
    if not (found := find_cup_code(text)):
        return None
    seed, generator, games = found
    if generator not in GENERATORS or games >> len(kinds.GAMES) * (generator > 1):
        from game.codes.share_codes import newer_code

        raise newer_code()
    return Cup(seed, generator, kinds.games_of(games))
