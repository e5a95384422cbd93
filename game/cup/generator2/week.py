"""Picking a cup's five kinds: by its weekday's character, or from the games that were chosen."""

import datetime
from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple
from zlib import crc32

from components.words import tr
from game.cup.generator2.kinds import GAMES, KINDS, bits_of
from game.cup.rounds import ROUNDS, Kind, Round
from game.dailies import date_of_seed
from levels.rng import Rng

# Every set of five kinds belongs to one day of a cycle this long, so none can come twice within it.
_CYCLE = 63  # days


class Weekday(NamedTuple):
    title: str
    kinds: str  # their names, between spaces. With none, any may come
    always: tuple[str, ...] = ()  # games that it never leaves out


WEEK = (
    Weekday(
        tr("Gentle Monday"),
        """2048-sprint 2048-finish mines-field mines-lane memory-pairs memory-race gems-harvest
        gems-fireworks gems-thaw league-rout league-claim chase-rush hedge-skirmish hedge-haste
        dungeon-lit dungeon-toad""",
    ),
    Weekday(
        tr("Twist Tuesday"),
        """2048-rescue 2048-tiny mines-flagless mines-lane memory-alike memory-glimpse gems-sowing
        gems-fireworks league-claim chase-dark hedge-haste
        dungeon-reaper dungeon-toad dungeon-salter dungeon-miser""",
    ),
    Weekday(
        tr("Thinking Wednesday"),
        """2048-tidy mines-thrift memory-pairs memory-alike gems-harvest gems-quarry gems-thaw
        gems-sowing gems-fireworks memory-glimpse league-mastery hedge-skirmish hedge-horde
        dungeon-lit dungeon-salter dungeon-warden dungeon-dread""",
    ),
    Weekday(
        tr("Tight-spot Thursday"),
        """2048-rescue 2048-tiny mines-dense mines-flagless memory-glimpse memory-alike gems-quarry
        gems-thaw league-guard league-rout chase-dark hedge-horde dungeon-warden dungeon-dread""",
    ),
    Weekday(
        tr("Fast Friday"),
        """2048-sprint 2048-finish 2048-rescue mines-field mines-lane mines-flagless mines-dense
        memory-race league-rout league-claim league-guard chase-rush chase-dark hedge-haste""",
    ),
    Weekday(tr("Haunted Saturday"), "", ("chase", "hedge", "dungeon")),
    Weekday(tr("Lucky-dip Sunday"), ""),
)


def weekday_of(date: datetime.date) -> Weekday:
    return WEEK[date.weekday()]


def rounds(seed: int, games: Sequence[str]) -> tuple[Round, ...]:
    """A cup's rounds. With no games chosen, a seed that reads as a date gives that day's."""
    rng, date = Rng(seed, "cup kinds", bits_of(games)), date_of_seed(seed)
    kinds = _of_a_day(rng, date) if date and not games else _of_games(rng, games or GAMES)
    return tuple(Round(*kind, rng.below(10**9), 2) for kind in kinds)


def _of_a_day(rng: Rng, date: datetime.date) -> list[Kind]:
    weekday = weekday_of(date)
    pool: dict[str, list[Kind]] = {}
    for kind in KINDS:
        if not weekday.kinds or kind.name in weekday.kinds.split():
            pool.setdefault(kind.game, []).append(kind)
    others = [game for game in pool if game not in weekday.always]
    while True:
        rng.shuffle(others)
        kinds = [rng.choice(pool[game]) for game in (*weekday.always, *others)[:ROUNDS]]
        names = " ".join(sorted(kind.name for kind in kinds))
        if crc32(names.encode()) % _CYCLE == date.toordinal() % _CYCLE:
            rng.shuffle(kinds)
            return kinds


def _of_games(rng: Rng, games: Sequence[str]) -> list[Kind]:
    """Five kinds, of as many games as there are. A game repeats a kind only when it has no more."""
    rng.shuffle(order := list(games))
    decks = {}
    for game in order[:ROUNDS]:
        rng.shuffle(deck := [kind for kind in KINDS if kind.game == game])
        decks[game] = cycle(deck)
    return [next(decks[game]) for game in islice(cycle(order), ROUNDS)]
