"""Makes a garden and its waves from a seed, with a line of play that wins them.

A quick builder plays the game. Each troop is weakened until that builder's defence stops it, and
then by the peril's share, so every garden asks about as much of a player.
"""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from components.hedge import Defence, Garden, HedgeOptions, Order, Outlook, Stock, Troop, Wave
from levels.hedge.economy import HEALTH, oil_after
from levels.hedge.gardens import lay_garden
from levels.hedge.model.builder import build_quickly
from levels.hedge.model.forecast import damage_of, forecast
from levels.hedge.waves import TERMS, deal_waves
from levels.rng import Rng

_SHARES = (68, 87, 94, 100)  # by peril: the percentage of what the builder can stop
_MERCY = (100, 100, 60, 0)  # by peril: how much of the early waves' discount is given
_EASING = 93  # the most of its health that a troop keeps each time that it gets through


class Siege(NamedTuple):
    garden: Garden
    waves: tuple[Wave, ...]
    line: tuple[Order, ...]  # it wins, or else is empty


@lru_cache(maxsize=8)
def make_siege(seed: int, options: HedgeOptions) -> Siege:
    """Make a garden and waves that its `line` wins."""
    openings = TERMS[options.mode].openings
    gardens = (lay_garden(Rng(seed, "hedge garden", attempt), openings) for attempt in count())
    sieges = (besiege(seed, options, garden, frozenset()) for garden in gardens)
    return next(siege for siege in sieges if siege.line)


def besiege(seed: int, options: HedgeOptions, garden: Garden, hedges: frozenset[int]) -> Siege:
    """Deal waves for a garden, and fit them to what the builder can hold there."""
    terms = TERMS[options.mode]
    dealt, waves, line = deal_waves(seed, garden, terms), [], list[Order]()
    defence, oil, health = Defence(garden, hedges), terms.oil, HEALTH
    for number, wave in enumerate(dealt, start=1):
        stock = Stock(oil, wave.hand)
        built = build_quickly(Outlook(defence, number, len(dealt), health, stock, wave.troops))
        defence, oil = built.defence, oil_after(built.stock, wave.oil)
        discount = terms.discounts[number - 1] * _MERCY[options.peril] // 100
        share = _SHARES[options.peril] * (100 - discount) // 100
        troops = tuple(_weakened(troop, share) for troop in _stopped(defence, wave.troops))
        health -= damage_of(forecast(defence, troops))
        waves.append(replace(wave, troops=troops))
        line += [*(build.order for build in built.builds), Order("wave")]
    return Siege(garden, tuple(waves), tuple(line) if health > 0 else ())


def _stopped(defence: Defence, troops: tuple[Troop, ...]) -> tuple[Troop, ...]:
    """The troops, each weakened until the defence stops it or it can get no weaker."""
    while True:
        shares: dict[int, int] = {}
        for fate in (fate for fate in forecast(defence, troops) if fate.health):
            lost = 100 - 100 * fate.health // troops[fate.troop].health
            shares[fate.troop] = min(shares.get(fate.troop, _EASING), 50 + lost // 2)
        weaker = tuple(_weakened(troop, shares.get(n, 100)) for n, troop in enumerate(troops))
        if weaker == troops:
            return troops
        troops = weaker


def _weakened(troop: Troop, percent: int) -> Troop:
    return replace(troop, health=max(1, troop.health * percent // 100))
