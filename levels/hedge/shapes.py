"""The hedge shapes that are dealt, and how they turn and lie in a garden."""

from functools import cache

from components.hedge import Garden, Order, Shape


def _drawn(picture: str) -> Shape:
    rows = enumerate(picture.split())
    return tuple((x, y) for y, row in rows for x, mark in enumerate(row) if mark == "#")


SMALL = tuple(map(_drawn, ("##", "###", "## #.")))
MIDDLING = tuple(map(_drawn, ("####", "### #..", "### ..#", "### .#.", "##. .##", ".## ##.")))
LARGE = tuple(map(_drawn, ("#### #...", "#### ...#", "### #.#", "### #.. #..", "###. ..##")))


@cache
def turned(shape: Shape, turns: int) -> Shape:
    """A shape after so many clockwise quarter turns, with its top left at 0 0 again."""
    for _ in range(turns % 4):
        bottom = max(y for _, y in shape)
        shape = tuple((bottom - y, x) for x, y in shape)
    return tuple(sorted(shape, key=lambda cell: cell[::-1]))


def size_of(shape: Shape) -> tuple[int, int]:
    """A shape's width and height."""
    return 1 + max(x for x, _ in shape), 1 + max(y for _, y in shape)


def cells_of(garden: Garden, hand: tuple[Shape, ...], order: Order) -> tuple[int, ...]:
    """The cells that an order builds on. There are none if its shape sticks out of the garden."""
    if order.verb != "plant":
        return (order.cell,)
    shape = turned(hand[order.number], order.turns)
    (left, top), (width, height) = garden.xy(order.cell), size_of(shape)
    if left + width > garden.width or top + height > garden.height:
        return ()
    return tuple(order.cell + y * garden.width + x for x, y in shape)
