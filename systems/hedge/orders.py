"""Reads move text into an `Order`, and writes an order as move text."""

from components.faults import Refused, quoted
from components.hedge import Garden, Order, Outlook
from levels.hedge.lanterns import LANTERNS
from systems.hedge.legality import check
from systems.hedge.outlook import outlook_of
from systems.hedge.words import place
from systems.movement import read_cell
from systems.world import ROOT, World

_FORMS = "plant N x y [TURNS], hang KIND x y, upgrade x y N, back or wave"


def read(world: World, move: str) -> None:
    outlook = outlook_of(world)
    check(outlook, order := order_of(outlook, move))
    world.put(ROOT, order)


def order_of(outlook: Outlook, move: str) -> Order:
    """The order that a move gives, legal or not. Raises `Refused` if it is not well formed."""
    garden, hand = outlook.defence.garden, outlook.stock.hand
    match move.split():
        case ["plant", *_] if not hand:
            raise Refused("You have planted all of this wave's shapes.", "no_shape")
        case ["plant", number, x, y, *turns] if len(turns) <= 1:
            shape = _number(number, len(hand), "There is no shape {}. Choose 0 to {}.", "no_shape")
            complaint = "A shape takes 0 to {1} quarter turns, not {0}."
            quarters = _number(turns[0], 4, complaint, "unknown_move") if turns else 0
            return Order("plant", _cell(garden, x, y), shape, quarters)
        case ["hang", kind, x, y]:
            if kind not in LANTERNS:
                reason = f"{quoted(kind)} is not a lantern. Try {', '.join(LANTERNS)}."
                raise Refused(reason, "unknown_lantern")
            return Order("hang", _cell(garden, x, y), kind=kind)
        case ["upgrade", x, y, number]:
            choice = _number(number, 2, "There is no upgrade {}. Choose 0 or {}.", "no_upgrade")
            return Order("upgrade", _cell(garden, x, y), choice)
        case ["back"]:
            return Order("back")
        case ["wave"]:
            return Order("wave")
    raise Refused(f"{quoted(move)} is not a move. Try {_FORMS}.", "unknown_move")


def text_of(garden: Garden, order: Order) -> str:
    where = place(garden, order.cell)
    return {
        "plant": f"plant {order.number} {where} {order.turns}",
        "hang": f"hang {order.kind} {where}",
        "upgrade": f"upgrade {where} {order.number}",
    }.get(order.verb, order.verb)


def _number(word: str, count: int, complaint: str, id: str) -> int:
    if word not in map(str, range(count)):
        raise Refused(complaint.format(quoted(word), count - 1), id)
    return int(word)


def _cell(garden: Garden, x: str, y: str) -> int:
    position = read_cell(x, y, garden.width, garden.height)
    return position.y * garden.width + position.x
