"""Refuses an order that the rules do not allow, with the reason."""

from components.faults import Refused
from components.hedge import GATE, GRASS, HEDGE, POND, ROCK, SEEDLING, Order, Outlook
from components.words import tr
from levels.hedge.economy import MATCHES, matches_left
from levels.hedge.lanterns import light_of
from levels.hedge.shapes import cells_of
from levels.hedge.ways import ways
from systems.hedge.words import place

_IN_THE_WAY = {
    GATE: tr("A gate is in the way."),
    SEEDLING: tr("The seedling is in the way."),
    ROCK: tr("A rock is in the way."),
    POND: tr("A pond is in the way."),
    HEDGE: tr("A hedge is in the way."),
}


def check(outlook: Outlook, order: Order) -> None:
    """Raise `Refused` unless the order is legal."""
    if order.verb == "plant":
        _check_planting(outlook, order)
    elif order.verb == "hang":
        _check_seat(outlook, order.cell)
        _check_price(outlook, light_of(order.kind).cost)
    elif order.verb == "upgrade":
        if not (lamp := outlook.defence.lamp_at(order.cell)):
            raise Refused(tr("There is no lantern there to upgrade."), "no_lantern")
        if lamp.upgrade is not None:
            raise Refused(tr("That lantern already has its one upgrade."), "upgraded")
        _check_price(outlook, light_of(lamp.kind, order.number).cost)
    elif order.verb == "back" and not outlook.builds:
        raise Refused(tr("Nothing has been built since the last wave."), "nothing_built")


def objection(outlook: Outlook, order: Order) -> str:
    """Why an order would be refused, or "" if it is legal."""
    try:
        check(outlook, order)
    except Refused as refusal:
        return refusal.reason
    return ""


def _check_planting(outlook: Outlook, order: Order) -> None:
    garden, hedges = outlook.defence.garden, outlook.defence.hedges
    if not (cells := cells_of(garden, outlook.stock.hand, order)):
        raise Refused(tr("That shape would stick out of the garden."), "off_board")
    for cell in cells:
        if (mark := HEDGE if cell in hedges else garden.ground[cell]) != GRASS:
            raise Refused(_IN_THE_WAY[mark], "occupied")
    for gate, way in zip(garden.gates, ways(garden, hedges.union(cells)), strict=True):
        if not way:
            where = place(garden, gate.cell)
            raise Refused(
                tr("That would shut the gate at {where} off from the seedling.", where=where),
                "shut_off",
            )


def _check_seat(outlook: Outlook, cell: int) -> None:
    defence = outlook.defence
    if cell not in defence.hedges and defence.garden.ground[cell] != ROCK:
        raise Refused(tr("A lantern hangs on a hedge or a rock."), "no_seat")
    if defence.lamp_at(cell):
        raise Refused(tr("A lantern already hangs there."), "occupied")


def _check_price(outlook: Outlook, cost: int) -> None:
    if not matches_left(outlook.builds):
        reason = tr(
            "You have used this wave's {matches} matches. Each lantern or upgrade takes one.",
            matches=MATCHES,
        )
        raise Refused(reason, "no_matches")
    if cost > outlook.stock.oil:
        raise Refused(
            tr("That costs {cost} oil, and you have {oil}.", cost=cost, oil=outlook.stock.oil),
            "no_oil",
        )
