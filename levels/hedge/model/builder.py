"""A quick player that builds by estimates alone. The generator fits the waves to it."""

from collections.abc import Collection

from components.hedge import Lamp, Order, Outlook
from levels.hedge.economy import matches_left
from levels.hedge.lanterns import LANTERNS, light_of
from levels.hedge.model.building import after, free_seats
from levels.hedge.model.estimate import Lighting, threats_of
from levels.hedge.model.plantings import plantings
from levels.hedge.ways import gaps

_SLOT = 2  # what using up one of a wave's matches is taken to cost, in oil


def build_quickly(outlook: Outlook) -> Outlook:
    """Plant each shape that helps, and then spend the oil."""
    for number in reversed(range(len(outlook.stock.hand))):
        found = plantings(outlook, number, only_across=True)
        if found and found[0][0] > 0:
            outlook = after(outlook, found[0][1])
    while (found := purchases(outlook)) and found[0][0] > 0:
        outlook = after(outlook, found[0][1])
    return outlook


def purchases(outlook: Outlook, kinds: Collection[str] = LANTERNS) -> list[tuple[int, Order]]:
    """The best place for each lantern and each upgrade that can be bought now, the best first.

    Each comes with the danger that it removes for its price.
    """
    defence, oil = outlook.defence, outlook.stock.oil
    seats = free_seats(defence)
    lamps = [Lamp(cell, kind) for kind in kinds if LANTERNS[kind].cost <= oil for cell in seats]
    for lamp in (lamp for lamp in defence.lamps if lamp.upgrade is None):
        upgrades = (n for n in range(2) if light_of(lamp.kind, n).cost <= oil)
        lamps += [Lamp(lamp.cell, lamp.kind, n) for n in upgrades]
    if not (lamps and matches_left(outlook.builds)):
        return []
    lighting = Lighting(defence, threats_of(outlook))
    gains = (lighting.danger() - lighting.danger_with(lamps)).tolist()
    for cell in gaps(defence, outlook.troops):  # a lantern there also changes the wraiths' way
        if (plug := Lamp(cell, "candle")) in lamps:
            plugged = Lighting(after(outlook, _order_for(plug)).defence, lighting.threats)
            gains[lamps.index(plug)] = lighting.danger() - plugged.danger()
    best: dict[tuple[str, int | None], tuple[int, Lamp]] = {}
    for gain, lamp in zip(gains, lamps, strict=True):
        if (key := (lamp.kind, lamp.upgrade)) not in best or gain > best[key][0]:
            best[key] = gain, lamp
    found = [
        (10 * gain // (light_of(*key).cost + _SLOT), _order_for(lamp))
        for key, (gain, lamp) in best.items()
    ]
    return sorted(found, key=lambda each: -each[0])


def _order_for(lamp: Lamp) -> Order:
    if lamp.upgrade is None:
        return Order("hang", lamp.cell, kind=lamp.kind)
    return Order("upgrade", lamp.cell, lamp.upgrade)
