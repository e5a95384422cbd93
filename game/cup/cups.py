"""A cup: five rounds that a seed and a generator decide."""

import datetime
from typing import NamedTuple

from msgspec import structs

from components.faults import BadInput, quoted
from game.catalog import find_game
from game.codes.challenge_codes import Claim
from game.codes.cup_codes import PREFIX, cup_code, find_cup_code
from game.codes.cup_results.result_codes import read_cup_result
from game.codes.share_codes import newer_code
from game.cup import generator1
from game.cup.rounds import Round
from game.dailies import date_of_seed, seed_of_date
from game.start import Start, new_start
from levels.rng import Rng

ROUNDS = 5
GENERATORS = {1: generator1.rounds}
GENERATORS_SINCE: tuple[datetime.date, ...] = ()  # the first daily cup of the second, and so on


class Cup(NamedTuple):
    seed: int
    generator: int = max(GENERATORS)

    @property
    def rounds(self) -> tuple[Round, ...]:
        return GENERATORS[self.generator](self.seed)

    def start(self, number: int) -> Start:
        """The starting world of the round with this number, counted from 0."""
        round, seed = self.rounds[number], Rng(self.seed, "cup round", number).below(10**9)
        start = new_start(find_game(round.game), seed, round.options)
        return structs.replace(start, generator=round.generator, revision=round.revision)

    @property
    def date(self) -> datetime.date | None:
        """The day whose daily cup this is, if any."""
        date = date_of_seed(self.seed)
        return date if date and daily_cup(date) == self else None

    @property
    def title(self) -> str:
        return f"Daily cup {self.date}" if self.date else f"Cup {self.seed}"

    @property
    def code(self) -> str:
        return cup_code(self.seed, self.generator)


def daily_cup(date: datetime.date) -> Cup:
    return Cup(seed_of_date(date), 1 + sum(since <= date for since in GENERATORS_SINCE))


def open_cup(code: str) -> Cup:
    if cup := find_cup(code):
        return cup
    raise BadInput(f"{quoted(code.strip())} is not a cup's code, which starts with {PREFIX}.")


def open_cup_result(code: str) -> tuple[Cup, list[Claim]]:
    """The cup that a result code is for, and its five runs."""
    named, claims = read_cup_result(
        code, lambda named: [*map(open_cup(named).start, range(ROUNDS))]
    )
    return open_cup(named), claims


def find_cup(text: str) -> Cup | None:
    """The first cup whose code is in `text`. BadInput if there is only a mistyped one."""
    if not (found := find_cup_code(text)):
        return None
    cup = Cup(*found)
    if cup.generator not in GENERATORS:
        raise newer_code()
    return cup
