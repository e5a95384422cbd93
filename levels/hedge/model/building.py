"""What planting, hanging and upgrading do to an outlook."""

from msgspec.structs import replace

from components.hedge import ROCK, Build, Defence, Lamp, Order, Outlook, Stock
from levels.hedge.lanterns import light_of
from levels.hedge.shapes import cells_of


def after(outlook: Outlook, order: Order) -> Outlook:
    """The outlook after a legal `plant`, `hang` or `upgrade`."""
    defence, stock = outlook.defence, outlook.stock
    cells = cells_of(defence.garden, stock.hand, order)
    if order.verb == "plant":
        defence = replace(defence, hedges=defence.hedges.union(cells))
        left = Stock(stock.oil, stock.hand[: order.number] + stock.hand[order.number + 1 :])
    else:
        lamp = lamp_of(defence, order)
        lamps = [other for other in defence.lamps if other.cell != lamp.cell] + [lamp]
        defence = replace(defence, lamps=tuple(sorted(lamps, key=lambda each: each.cell)))
        left = Stock(stock.oil - light_of(lamp.kind, lamp.upgrade).cost, stock.hand)
    builds = (*outlook.builds, Build(order, cells, stock))
    return replace(outlook, defence=defence, stock=left, builds=builds)


def unbuilt(outlook: Outlook) -> Outlook:
    """The outlook with everything since the last wave taken back."""
    hedges, lamps = outlook.defence.hedges, {lamp.cell: lamp for lamp in outlook.defence.lamps}
    for build in reversed(outlook.builds):
        order = build.order
        if order.verb == "plant":
            hedges = hedges.difference(build.cells)
        elif order.verb == "hang":
            del lamps[order.cell]
        else:
            lamps[order.cell] = replace(lamps[order.cell], upgrade=None)
    defence = Defence(outlook.defence.garden, hedges, tuple(lamps.values()))
    stock = outlook.builds[0].stock if outlook.builds else outlook.stock
    return replace(outlook, defence=defence, stock=stock, builds=())


def lamp_of(defence: Defence, order: Order) -> Lamp:
    """The lantern that a legal `hang` or `upgrade` leaves in its cell."""
    old = defence.lamp_at(order.cell)
    return replace(old, upgrade=order.number) if old else Lamp(order.cell, order.kind)


def free_seats(defence: Defence) -> list[int]:
    """The hedges and rocks that have no lantern."""
    rocks = (cell for cell, mark in enumerate(defence.garden.ground) if mark == ROCK)
    return sorted(defence.hedges.union(rocks) - {lamp.cell for lamp in defence.lamps})
