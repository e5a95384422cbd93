"""The generator's solver. It is frozen with the generator: any change makes other boards.

A set of cells is an integer with a bit for each, and two spare columns so that shifts do not wrap.
The solver knows the mines, which lets it recognise a deduction without counting:

- One number settles its unknown neighbours exactly when they are all safe or all mines.
- Two numbers settle the cells that they do not share exactly when one's are all mines and the
  other's are all safe.

Neither depends on a cell that it leaves unknown. So mines can be moved among the unknown cells at
any time, and every deduction made so far still holds.
"""

from functools import lru_cache

from levels.rng import Rng

_AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
_NEAR = [(1, 0), (0, 1)]
_FAR = [(2, 0), (0, 2), (1, 1), (-1, 1), (2, 1), (-2, 1), (1, 2), (-1, 2), (2, 2), (-2, 2)]


class Bitboard:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.stride = width, width + 2
        self.full = sum((1 << width) - 1 << y * self.stride for y in range(height))
        self._margin = self.stride + 1
        self._steps = [dy * self.stride + dx + self._margin for dx, dy in _AROUND]
        self._pairings = [[self._pairing(*apart) for apart in tier] for tier in (_NEAR, _FAR)]

    def bit(self, cell: int) -> int:
        return 1 << cell + cell // self.width * 2

    def cells(self, bits: int) -> tuple[int, ...]:
        digits, stride, found, at = f"{bits:b}"[::-1], self.stride, [], -1
        while (at := digits.find("1", at + 1)) >= 0:
            found.append(at - at // stride * 2)
        return tuple(found)

    def spread(self, bits: int) -> int:
        """These cells and their neighbours, with some of the spare columns."""
        bits |= bits << 1 | bits >> 1
        return bits | bits << self.stride | bits >> self.stride

    def settled(self, mines: int, unknown: int) -> int:
        """The unknown cells that the simplest deductions on offer decide."""
        buried = unknown & mines
        clear = unknown ^ buried
        numbers = self.full ^ (unknown | mines)
        by_buried, by_clear = self.spread(buried) & numbers, self.spread(clear) & numbers
        if decided := by_buried ^ by_clear:
            return self.spread(decided) & unknown
        return self._settled_by_pairs(buried, clear, by_buried) if by_buried else 0

    def _settled_by_pairs(self, buried: int, clear: int, numbers: int) -> int:
        buried, clear = buried << self._margin, clear << self._margin
        buried_at = [buried >> step for step in self._steps]
        clear_at = [clear >> step for step in self._steps]
        for tier in self._pairings:
            settled = 0
            for apart, firsts, seconds in tier:
                if not (pairs := numbers & numbers >> apart):
                    continue
                buried_1 = clear_1 = buried_2 = clear_2 = 0
                for first, second in zip(firsts, seconds, strict=True):
                    buried_1 |= buried_at[first]
                    clear_1 |= clear_at[first]
                    buried_2 |= buried_at[second]
                    clear_2 |= clear_at[second]
                buried_2, clear_2 = buried_2 >> apart, clear_2 >> apart
                # Exactly one of these: with neither, the two numbers share every unknown cell.
                if pairs := pairs & ((clear_1 | buried_2) ^ (buried_1 | clear_2)):
                    for first, second in zip(firsts, seconds, strict=True):
                        settled |= pairs << self._steps[first]
                        settled |= pairs << self._steps[second] + apart
            if settled:
                return (settled & (buried | clear)) >> self._margin
        return 0

    def _pairing(self, dx: int, dy: int) -> tuple[int, list[int], list[int]]:
        """How far apart two numbers are, and the directions of the cells that each has alone."""
        alone = [n for n, (x, y) in enumerate(_AROUND) if max(abs(x - dx), abs(y - dy)) > 1]
        return dy * self.stride + dx, alone, [len(_AROUND) - 1 - n for n in alone]


@lru_cache(maxsize=8)
def bitboard_of(width: int, height: int) -> Bitboard:
    return Bitboard(width, height)


def pick(bits: int, rng: Rng) -> int:
    """One of these bits, each as likely as another."""
    rank, offset = rng.below(bits.bit_count()), 0
    while (half := bits.bit_length() // 2) > 0:
        low = bits & (1 << half) - 1
        if rank < (count := low.bit_count()):
            bits = low
        else:
            bits, rank, offset = bits >> half, rank - count, offset + half
    return 1 << offset
