"""What the player holds, and the cell that it is pointed at."""

from typing import NamedTuple

from components.hedge import Order, Outlook
from levels.hedge.lanterns import LANTERNS
from levels.hedge.model.building import after
from levels.hedge.shapes import size_of, turned
from systems.hedge.legality import objection


class Plan(NamedTuple):
    """What the held piece would do where it is pointed."""

    shown: Outlook  # with the order carried out, if it is legal
    order: Order | None = None
    objection: str = ""


class Tool:
    def __init__(self) -> None:
        self.held: Order | None = None  # a shape, a lantern or an upgrade, with no cell yet
        self.cell: int | None = None
        self.lantern: int | None = None  # the cell of a lantern that is picked for an upgrade

    def take(self, held: Order | None) -> None:
        self.held = held
        if not (held and held.verb == "upgrade"):
            self.lantern = None

    def holds(self, piece: Order) -> bool:
        """Whether this shape, lantern or upgrade is in hand, however it is turned."""
        held = self.held
        return bool(
            held and (held.verb, held.number, held.kind) == (piece.verb, piece.number, piece.kind)
        )

    def pieces(self, outlook: Outlook) -> list[Order]:
        """All that can be taken up now, in the order of the tray."""
        if self.lantern is not None:
            return [Order("upgrade", number=number) for number in range(2)]
        shapes = [Order("plant", number=number) for number in range(len(outlook.stock.hand))]
        return shapes + [Order("hang", kind=kind) for kind in LANTERNS]

    def take_next(self, outlook: Outlook, by: int) -> None:
        pieces = self.pieces(outlook)
        now = next((n for n, piece in enumerate(pieces) if self.holds(piece)), min(0, -by))
        self.take(pieces[(now + by) % len(pieces)])

    def turn(self, by: int = 1) -> None:
        if self.held and self.held.verb == "plant":
            self.held = Order("plant", number=self.held.number, turns=(self.held.turns + by) % 4)

    def follow(self, outlook: Outlook, order: Order) -> None:
        """Take up and point a hinted order, so that one press plays it."""
        self.take(order if order.verb in ("plant", "hang", "upgrade") else None)
        self.cell = order.cell if self.held else None
        if order.verb == "upgrade":
            self.lantern = order.cell
        elif order.verb == "plant":
            x, y = _grip(outlook, order)
            self.cell = order.cell + y * outlook.defence.garden.width + x

    def order(self, outlook: Outlook) -> Order | None:
        """The order that a click would give, legal or not. A shape is kept inside the garden."""
        held, garden = self.held, outlook.defence.garden
        if held and self.lantern is not None:
            return Order("upgrade", self.lantern, held.number)
        if not held or self.cell is None:
            return None
        if held.verb == "hang":
            return Order("hang", self.cell, kind=held.kind)
        width, height = size_of(turned(outlook.stock.hand[held.number], held.turns))
        (x, y), (grip_x, grip_y) = garden.xy(self.cell), _grip(outlook, held)
        left = max(0, min(garden.width - width, x - grip_x))
        top = max(0, min(garden.height - height, y - grip_y))
        return Order("plant", top * garden.width + left, held.number, held.turns)

    def plan(self, outlook: Outlook) -> Plan:
        order = self.order(outlook)
        is_on_a_lantern = self.cell is not None and outlook.defence.lamp_at(self.cell)
        if not order or (is_on_a_lantern and order.verb != "upgrade"):
            return Plan(outlook)
        if reason := objection(outlook, order):
            return Plan(outlook, order, reason)
        return Plan(after(outlook, order), order)


def _grip(outlook: Outlook, order: Order) -> tuple[int, int]:
    """The cell of a shape that lies under the pointer: the one nearest its middle."""
    shape = turned(outlook.stock.hand[order.number], order.turns)
    return min(shape, key=lambda c: sum(abs(c[0] - x) + abs(c[1] - y) for x, y in shape))
