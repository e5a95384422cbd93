"""What the open numbers say, and what follows from one or two of them. Flags say nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.mines import Sight
from levels.mines.layout import shape_of


def _table(values: dict[str, int]) -> bytes:
    return bytes(values.get(chr(code), 0) for code in range(256))


_NUMBERS = _table({str(n): n for n in range(9)})
_COVERED, _FLAGS = _table(dict.fromkeys("#F?", 1)), _table({"F": 1})


class Clue(NamedTuple):
    """An open number as a constraint: it needs `need` more mines among these cells."""

    cell: int
    need: int
    cells: frozenset[int]


class Pair(NamedTuple):
    """Two overlapping clues whose difference decides the cells that they do not share."""

    more: Clue
    fewer: Clue

    @property
    def mines(self) -> frozenset[int]:
        return self.more.cells - self.fewer.cells

    @property
    def safe(self) -> frozenset[int]:
        return self.fewer.cells - self.more.cells


class Knowledge:
    """The covered cells proven to be mines or safe, with the deductions that prove more."""

    def __init__(self, sight: Sight, mines: int = 0) -> None:
        self.sight, self.shape = sight, shape_of(sight.width, sight.height)
        marks = sight.marks.encode()
        self.numbers, self.covered, self.flags = (
            int.from_bytes(marks.translate(table), "little")
            for table in (_NUMBERS, _COVERED, _FLAGS)
        )
        self.opened = self.shape.ones ^ self.covered
        self.mines, self.safe = mines, 0

    @property
    def unknown(self) -> int:
        return self.covered ^ (self.mines | self.safe)

    @property
    def mines_left(self) -> int:
        return self.sight.mines - self.mines.bit_count()

    def learn_from_earlier(self, earlier: "Knowledge") -> None:
        """Reuse an earlier position's deductions, if all that it saw is still true."""
        then, now = earlier.sight, self.sight
        if (
            (then.width, then.height, then.promised) == (now.width, now.height, now.promised)
            and not earlier.opened & self.covered
            and earlier.numbers == self.numbers & earlier.opened * 0xFF
        ):
            self.mines |= earlier.mines & self.covered
            self.safe |= earlier.safe & self.covered

    def decisive(self) -> tuple[int, int]:
        """Lanes of the numbers whose unknown neighbours are all safe, and of those all mines."""
        shape = self.shape
        found, room = shape.count_around(self.mines), shape.count_around(self.unknown)
        live = self.opened & shape.nonzero(room)
        full, tight = shape.equal(self.numbers, found), shape.equal(self.numbers, found + room)
        return live & full, live & tight

    def learn_from_singles(self) -> None:
        while any(decisive := self.decisive()):
            unknown = self.unknown
            self.safe |= self.shape.beside(decisive[0]) & unknown
            self.mines |= self.shape.beside(decisive[1]) & unknown

    def learn_from_pairs(self) -> bool:
        """Deduce what pairs of numbers decide. True if anything was learned."""
        found = list(pairs(self.clues()))
        self.mines |= self.shape.lanes(cell for pair in found for cell in pair.mines)
        self.safe |= self.shape.lanes(cell for pair in found for cell in pair.safe)
        self.learn_from_singles()
        return bool(found)

    def clues(self) -> list[Clue]:
        shape = self.shape
        unknown, found = shape.unpack(self.unknown), shape.unpack(shape.count_around(self.mines))
        return [
            Clue(
                cell,
                int(self.sight.marks[cell]) - found[cell],
                frozenset([other for other in shape.around(cell) if unknown[other]]),
            )
            for cell in shape.cells(self.opened & shape.beside(self.unknown))
        ]


def clues_by_cell(clues: Sequence[Clue]) -> dict[int, list[int]]:
    """For each unknown cell, the indices of its clues."""
    touching = defaultdict(list)
    for index, clue in enumerate(clues):
        for cell in clue.cells:
            touching[cell].append(index)
    return touching


def pairs(clues: Sequence[Clue]) -> Iterator[Pair]:
    touching = clues_by_cell(clues)
    for more in clues:
        for index in sorted({index for cell in more.cells for index in touching[cell]}):
            fewer = clues[index]
            surplus = more.need - fewer.need
            if surplus >= 0 and surplus == len(more.cells - fewer.cells):  # noqa: SIM102
                if more.cells != fewer.cells:
                    yield Pair(more, fewer)


def linked(clues: Sequence[Clue], touching: dict[int, list[int]], first: list[int]) -> list[int]:
    """The indices of the clues that share cells with these, however remotely, nearest first."""
    order, seen, crossed = list(first), set(first), set[int]()
    for index in order:
        for cell in sorted(clues[index].cells - crossed):
            crossed.add(cell)
            for other in touching[cell]:
                if other not in seen:
                    seen.add(other)
                    order.append(other)
    return order
