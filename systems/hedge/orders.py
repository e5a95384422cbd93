"""Reads move text into an `Order`, and writes an order as move text."""

from components.faults import Refused, quoted
from components.hedge import Garden, Order, Outlook
from components.words import tr
from levels.hedge.lanterns import LANTERNS
from systems.hedge.legality import check
from systems.hedge.outlook import outlook_of
from systems.hedge.words import place
from systems.movement import not_a_move, read_cell
from systems.world import ROOT, World

_FORMS = "plant N x y [TURNS], hang KIND x y, upgrade x y N, back or wave"  # English


def read(world: World, move: str) -> None:
    outlook = outlook_of(world)
    check(outlook, order := order_of(outlook, move))
    world.put(ROOT, order)


def order_of(outlook: Outlook, move: str) -> Order:
    """The order that a move gives, legal or not. Raises `Refused` if it is not well formed."""
    garden, hand = outlook.defence.garden, outlook.stock.hand
    match move.split():
        case ["plant", *_] if not hand:
            raise Refused(tr("You have planted all of this wave's shapes."), "no_shape")
        case ["plant", number, x, y, *turns] if len(turns) <= 1:
            shape = _number(number, len(hand), "no_shape")
            quarters = _number(turns[0], 4, "unknown_move") if turns else 0
            return Order("plant", _cell(garden, x, y), shape, quarters)
        case ["hang", kind, x, y]:
            if kind not in LANTERNS:
                reason = tr(
                    "{kind} is not a lantern. Try {kinds}.",
                    kind=quoted(kind),
                    kinds=", ".join(LANTERNS),
                )
                raise Refused(reason, "unknown_lantern")
            return Order("hang", _cell(garden, x, y), kind=kind)
        case ["upgrade", x, y, number]:
            choice = _number(number, 2, "no_upgrade")
            return Order("upgrade", _cell(garden, x, y), choice)
        case ["back"]:
            return Order("back")
        case ["wave"]:
            return Order("wave")
    raise not_a_move(move, _FORMS)


def text_of(garden: Garden, order: Order) -> str:
    where = place(garden, order.cell)
    return {
        "plant": f"plant {order.number} {where} {order.turns}",
        "hang": f"hang {order.kind} {where}",
        "upgrade": f"upgrade {where} {order.number}",
    }.get(order.verb, order.verb)


def _number(word: str, count: int, id: str) -> int:
    if word not in map(str, range(count)):
        raise Refused(
            tr("Give a number from 0 to {most}, not {word}.", most=count - 1, word=quoted(word)), id
        )
    return int(word)


def _cell(garden: Garden, x: str, y: str) -> int:
    position = read_cell(x, y, garden.width, garden.height)
    return position.y * garden.width + position.x
