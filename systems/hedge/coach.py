"""Hints: the next thing to build, or that it is time to call the wave, and why."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from components.hedge import Order, Outlook
from components.plurals import counted
from components.scene import Hint
from levels.hedge.economy import MATCHES, interest
from levels.hedge.ghosts import GHOSTS
from levels.hedge.lanterns import LANTERNS, light_of, reach_of
from levels.hedge.model.builder import purchases
from levels.hedge.model.building import after, lamp_of
from levels.hedge.model.forecast import damage_of, forecast
from levels.hedge.model.plantings import plantings
from levels.hedge.ways import gaps, ways
from systems.hedge import words
from systems.hedge.orders import text_of
from systems.hedge.outlook import outlook_of
from systems.world import World

_MARGIN = 125  # oil is saved only if ghosts with this percentage of their health would be stopped
_SPENDABLE = 4 * MATCHES  # oil beyond this could not all be spent before the next wave


class Means(NamedTuple):
    """What the coach may build. Benchmarks narrow it, to show that each part is needed."""

    plants: bool = True
    kinds: Collection[str] = tuple(LANTERNS)


def hint(world: World) -> Hint:
    """The next order of a good defence, and why. The hint's detail is the `Order`."""
    outlook = outlook_of(world)
    order = next_order(outlook)
    return Hint(text_of(outlook.defence.garden, order), reason_for(outlook, order), detail=order)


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


def reason_for(outlook: Outlook, order: Order) -> str:
    """Say what an order is, and what it gains."""
    if order.verb == "wave":
        return _why_wave(outlook)
    built = after(outlook, order)
    what = (
        _why_plant(outlook, built, order) if order.verb == "plant" else _why_light(outlook, order)
    )
    was, now = damage_in(outlook), damage_in(built)
    if now >= was:
        return what
    if now:
        return f"{what} The wave would then cost {now} health, not {was}."
    return f"{what} No ghost would then get through."


def _why_wave(outlook: Outlook) -> str:
    if damage := damage_in(outlook):
        return f"Call the wave. It costs {damage} health, but I see nothing more that would help."
    if outlook.wave < outlook.waves and (earned := interest(outlook.stock.oil)):
        return f"Call the wave. No ghost gets through, and the oil that you save earns {earned}."
    return "Call the wave. No ghost gets through."


def _why_plant(outlook: Outlook, built: Outlook, order: Order) -> str:
    garden = outlook.defence.garden
    before, now = (ways(garden, each.defence.hedges) for each in (outlook, built))
    action = f"Plant a hedge at {words.place(garden, order.cell)}."
    number = max(range(len(now)), key=lambda n: len(now[n]) - len(before[n]))
    if len(now[number]) > len(before[number]):
        gate, old, new = garden.gates[number], len(before[number]) - 1, len(now[number]) - 1
        if gate.opens > outlook.wave:
            return f"{action} The way that opens in wave {gate.opens} grows from {old} to {new}."
        return f"{action} The way grows from {old} steps to {new}."
    if now != before and outlook.defence.lamps:
        return f"{action} It steers the ghosts into more light."
    return f"{action} It begins a wall that later shapes can finish."


def _why_light(outlook: Outlook, order: Order) -> str:
    defence, lamp = outlook.defence, lamp_of(outlook.defence, order)
    name, cost = words.lantern_name(lamp.kind, lamp.upgrade), light_of(lamp.kind, lamp.upgrade).cost
    where = words.place(defence.garden, lamp.cell)
    if order.verb == "hang":
        action = f"Hang a {name} at {where} for {cost} oil."
    else:
        action = f"Upgrade the lantern at {where} to a {name} for {cost} oil."
    if lamp.cell in gaps(defence, outlook.troops):
        return f"{action} It shuts the hedge that wraiths would slip through."
    walked = {cell for way in ways(defence.garden, defence.hedges) for cell in way[:-1]}
    lit = len(walked.intersection(reach_of(defence, lamp)))
    return f"{action} It lights {counted(lit, 'cell')} of the ghosts' way."
