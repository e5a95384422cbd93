"""SplitMix64. We own the generator because no library promises its shuffles for ever."""

from collections.abc import MutableSequence, Sequence
from typing import TypeVar
from zlib import crc32

T = TypeVar("T")

_MASK = (1 << 64) - 1
_GAMMA = 0x9E3779B97F4A7C15


class Rng:
    """The stream of one seed for one purpose, further keyed by a turn, a depth or an attempt."""

    def __init__(self, seed: int, purpose: str, *keys: int) -> None:
        self._state = seed
        for key in (crc32(purpose.encode()), *keys):
            self._state = self.bits() ^ (key & _MASK)

    def bits(self) -> int:
        """The next 64 bits."""
        self._state = z = (self._state + _GAMMA) & _MASK
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _MASK
        return z ^ z >> 31

    def below(self, bound: int) -> int:
        """A random integer from 0 to bound - 1."""
        return self.bits() * bound >> 64

    def between(self, low: int, high: int) -> int:
        """A random integer from low to high, both included."""
        return low + self.below(high - low + 1)

    def chance(self, times: int, out_of: int) -> bool:
        return self.below(out_of) < times

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
