"""Curves from 0 to 1."""

import math


def out_cubic(t: float) -> float:
    return 1 - (1 - t) ** 3


def in_quad(t: float) -> float:
    return t * t


def in_out_sine(t: float) -> float:
    return (1 - math.cos(math.pi * t)) / 2


def out_back(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def share(elapsed: float, length: float) -> float:
    """How much of `length` has passed, from 0 to 1."""
    return 1.0 if elapsed >= length else max(0.0, elapsed / length) if length else 0.0
