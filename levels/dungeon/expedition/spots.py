"""Cells as numbers, and sets of cells as big integers, because a search needs many thousands.

A *spot* is a cell's number. A set of spots, `Bits`, has that bit set for each.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from components.dungeon import Cell
from levels.dungeon.layout import Mask

Bits = int
ROW = 64
LARGEST_SIDE = 58  # the spare columns keep a leap from wrapping round to the next row
STRIDES = {"up": -ROW, "down": ROW, "left": -1, "right": 1}
FAR = 999  # the steps to a spot that cannot be reached


def spot_of(cell: Cell) -> int:
    return (cell[1] + 1) * ROW + cell[0]


def cell_of(spot: int) -> Cell:
    return spot % ROW, spot // ROW - 1


def stride_of(heading: Cell) -> int:
    """A direction as the difference between the numbers of two neighbouring spots."""
    return heading[1] * ROW + heading[0]


def heading_of(stride: int) -> Cell:
    return (stride, 0) if abs(stride) < ROW else (0, stride // ROW)


def gap(a: int, b: int) -> int:
    """The steps between two spots if there were no walls."""
    return abs(a % ROW - b % ROW) + abs(a // ROW - b // ROW)


def bits_of(spots: Iterable[int]) -> Bits:
    bits = 0
    for spot in spots:
        bits |= 1 << spot
    return bits


def spots_in(bits: Bits) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def bits_of_mask(mask: Mask) -> Bits:
    rows = np.zeros((mask.shape[0] + 1, ROW), dtype=np.bool_)
    rows[1:, : mask.shape[1]] = mask
    return int.from_bytes(np.packbits(rows, bitorder="little").tobytes(), "little")


def beside(bits: Bits) -> Bits:
    """Every spot that is one step from one of these."""
    return bits << 1 | bits >> 1 | bits << ROW | bits >> ROW


def within(bits: Bits, steps: int, floor: Bits) -> Bits:
    """These spots, and the floor that is at most so many steps from them."""
    for _ in range(steps):
        before, bits = bits, bits | beside(bits) & floor
        if bits == before:
            break
    return bits


def run_from(spot: int, stride: int, length: int, floor: Bits) -> list[int]:
    """The spots in a straight line beyond `spot`, for as long as there is floor."""
    run: list[int] = []
    while stride and len(run) < length and floor >> (spot := spot + stride) & 1:
        run.append(spot)
    return run


class Flood:
    """The steps to each spot from the nearest source, worked out only as far as is asked."""

    def __init__(self, sources: Bits, floor: Bits) -> None:
        self._rings, self._dry = [sources], floor & ~sources
        self._steps: dict[int, int] = {}

    def ring(self, steps: int) -> Bits:
        """The spots that are exactly this many steps from the nearest source."""
        rings = self._rings
        while len(rings) <= steps and rings[-1]:
            rings.append(beside(rings[-1]) & self._dry)
            self._dry ^= rings[-1]
        return rings[steps] if steps < len(rings) else 0

    def first_ring_in(self, bits: Bits, at_least: int = 0) -> int:
        """The steps to the nearest of these spots, or FAR."""
        rings, steps = self._rings, at_least
        while ring := rings[steps] if steps < len(rings) else self.ring(steps):
            if ring & bits:
                return steps
            steps += 1
        return FAR

    def steps_to(self, spot: int) -> int:
        if spot not in self._steps:
            self._steps[spot] = self.first_ring_in(1 << spot)
        return self._steps[spot]
