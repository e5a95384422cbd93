"""Float32 arithmetic, done by rounding to single precision after each operation."""

from math import floor
from struct import Struct

_ONE, _EIGHT = Struct("f"), Struct("8f")


def narrow(value: float) -> float:
    """Round to the nearest float32."""
    narrowed: float = _ONE.unpack(_ONE.pack(value))[0]
    return narrowed


def percent(n: int) -> float:
    return narrow(n / 100)


def product(first: float, *others: float) -> float:
    """Multiply from left to right, rounding to float32 after every step."""
    for factor in others:
        first = narrow(first * factor)
    return first


def add_to_eight(values: tuple[float, ...], term: float) -> tuple[float, ...]:
    """Add `term` to each of eight values, in float32. It is unrolled for speed."""
    a, b, c, d, e, f, g, h = values
    return _EIGHT.unpack(
        _EIGHT.pack(a + term, b + term, c + term, d + term, e + term, f + term, g + term, h + term)
    )


def rounded(value: float) -> int:
    """Round to the nearest integer, with halves going up."""
    return floor(value + 0.5)
