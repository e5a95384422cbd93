"""The coach, who chooses the next thing to build, or that it is time to call the wave."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from components.hedge import Order, Outlook
from levels.hedge.economy import MATCHES
from levels.hedge.ghosts import GHOSTS
from levels.hedge.lanterns import LANTERNS
from levels.hedge.model.builder import purchases
from levels.hedge.model.building import after
from levels.hedge.model.forecast import damage_of, forecast
from levels.hedge.model.plantings import plantings
from levels.hedge.ways import ways

_MARGIN = 125  # oil is saved only if ghosts with this percentage of their health would be stopped
_SPENDABLE = 4 * MATCHES  # oil beyond this could not all be spent before the next wave


class Means(NamedTuple):
    """What the coach may build. Benchmarks narrow it, to show that each part is needed."""

    plants: bool = True
    kinds: Collection[str] = tuple(LANTERNS)


@lru_cache(maxsize=64)
def next_order(outlook: Outlook, means: Means = Means()) -> Order:  # noqa: B008
    """Plant while that helps, then light until the wave is safely held, then call it."""
    return (means.plants and _planting(outlook)) or _purchase(outlook, means) or Order("wave")


def finished(outlook: Outlook) -> Outlook:
    """The outlook once the coach has built all that it would before this wave."""
    while (order := next_order(outlook)).verb != "wave":
        outlook = after(outlook, order)
    return outlook


def damage_in(outlook: Outlook) -> int:
    """The health that the coming wave would cost."""
    return min(outlook.health, damage_of(forecast(outlook.defence, outlook.troops)))


def open_lengths(outlook: Outlook) -> list[int]:
    """The length of the way from each open gate."""
    garden = outlook.defence.garden
    paths = zip(garden.gates, ways(garden, outlook.defence.hedges), strict=True)
    return [len(way) - 1 for gate, way in paths if gate.opens <= outlook.wave]


def _planting(outlook: Outlook) -> Order | None:
    shapes = range(len(outlook.stock.hand))
    found = [each for number in shapes for each in plantings(outlook, number, only_across=False)]
    useful = [(gain, order) for gain, order in found if gain > 0]
    now = _harm(outlook)
    tried = [(gain + now - _harm(after(outlook, order)), order) for gain, order in useful]
    return _best(tried)


def _purchase(outlook: Outlook, means: Means) -> Order | None:
    is_last, now = outlook.wave == outlook.waves, _harm(outlook)
    if not damage_in(outlook) and (is_last or (not now and outlook.stock.oil <= _SPENDABLE)):
        return None
    tried = []
    for worth, order in purchases(outlook, means.kinds):
        built = after(outlook, order)
        price = outlook.stock.oil - built.stock.oil
        tried.append((worth + 10 * (now - _harm(built)) // (price + 2), order))
    return _best(tried)


def _best(scored: list[tuple[int, Order]]) -> Order | None:
    """The order with the highest score, if any gains at all."""
    gaining = [each for each in scored if each[0] > 0]
    return max(gaining, key=lambda each: each[0])[1] if gaining else None


def _harm(outlook: Outlook) -> int:
    """Score what would get through if the ghosts were somewhat tougher, on the estimates' scale."""
    margin = 100 if outlook.wave == outlook.waves else _MARGIN
    troops = tuple(replace(it, health=it.health * margin // 100) for it in outlook.troops)
    through = (fate for fate in forecast(outlook.defence, troops) if fate.health)
    return sum(
        GHOSTS[fate.kind].bite * (100 + 600 * fate.health // troops[fate.troop].health)
        for fate in through
    )
