"""Single precision. One operation on doubles, then narrowed, is what a float32 unit gives."""

from math import floor
from struct import Struct

_ONE, _EIGHT = Struct("f"), Struct("8f")


def narrow(value: float) -> float:
    narrowed: float = _ONE.unpack(_ONE.pack(value))[0]
    return narrowed


def percent(n: int) -> float:
    return narrow(n / 100)


def product(first: float, *others: float) -> float:
    """From left to right, narrowing after every step."""
    for factor in others:
        first = narrow(first * factor)
    return first


def add_to_eight(values: tuple[float, ...], term: float) -> tuple[float, ...]:
    """Written out, because every wounded hero's modifiers go through it every round."""
    a, b, c, d, e, f, g, h = values
    return _EIGHT.unpack(
        _EIGHT.pack(a + term, b + term, c + term, d + term, e + term, f + term, g + term, h + term)
    )


def rounded(value: float) -> int:
    """Halves go up, never to the even neighbour."""
    return floor(value + 0.5)
