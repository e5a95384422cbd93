"""A board's shape and its mines. Cells are numbered row by row, from 0."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from msgspec import Struct

_DIGITS = bytes.maketrans(bytes(range(18)), b"012345678" + b"*" * 9)


class Shape:
    """A board's size, with counting done on *lanes*: integers that hold a byte for each cell."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.size = width, height, width * height
        self.ones = int.from_bytes(b"\1" * self.size, "little")
        self._all = self.ones * 0xFF
        self._sevens = self.ones * 0x7F
        self._has_left = int.from_bytes((b"\0" + b"\xff" * (width - 1)) * height, "little")
        self._has_right = self._has_left >> 8

    def xy(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width

    def name(self, cell: int) -> str:
        """A cell's column and row as text, as a move writes them."""
        return "{} {}".format(*self.xy(cell))

    def distance(self, a: int, b: int) -> int:
        """How many king's moves apart two cells are."""
        (ax, ay), (bx, by) = self.xy(a), self.xy(b)
        return max(abs(ax - bx), abs(ay - by))

    def around(self, cell: int) -> list[int]:
        return [cell + step for step in self._steps[cell]]

    def lanes(self, cells: Iterable[int]) -> int:
        marked = bytearray(self.size)
        for cell in cells:
            marked[cell] = 1
        return int.from_bytes(marked, "little")

    def unpack(self, lanes: int) -> bytes:
        return lanes.to_bytes(self.size, "little")

    def cells(self, lanes: int) -> list[int]:
        """The cells whose lane holds 1."""
        data, found, cell = self.unpack(lanes), [], -1
        while (cell := data.find(1, cell + 1)) >= 0:
            found.append(cell)
        return found

    def count_around(self, lanes: int) -> int:
        row = lanes + (lanes << 8 & self._has_left) + (lanes >> 8 & self._has_right)
        return (row + (row << 8 * self.width) + (row >> 8 * self.width) & self._all) - lanes

    def nonzero(self, lanes: int) -> int:
        return lanes + self._sevens >> 7 & self.ones

    def equal(self, a: int, b: int) -> int:
        return self.nonzero(a ^ b) ^ self.ones

    def beside(self, lanes: int) -> int:
        return self.nonzero(self.count_around(lanes))

    @cached_property
    def _steps(self) -> list[tuple[int, ...]]:
        def reach(at: int, length: int) -> range:
            return range(-(at > 0), 1 + (at < length - 1))

        def row(down: range) -> list[tuple[int, ...]]:
            spans = (reach(x, self.width) for x in range(self.width))
            return [
                tuple(dy * self.width + dx for dy in down for dx in across if dx or dy)
                for across in spans
            ]

        downs = [reach(y, self.height) for y in range(self.height)]
        rows = {down: row(down) for down in set(downs)}
        return [steps for down in downs for steps in rows[down]]


@lru_cache(maxsize=8)
def shape_of(width: int, height: int) -> Shape:
    return Shape(width, height)


class Layout(Struct, frozen=True):
    width: int
    height: int
    mines: tuple[int, ...]  # in order
    start: int | None = None

    @property
    def shape(self) -> Shape:
        return shape_of(self.width, self.height)

    def truth(self) -> str:
        """The whole board as text, a character a cell: * for a mine, or else its number."""
        mines = self.shape.lanes(self.mines)
        return (
            self.shape.unpack(self.shape.count_around(mines) + 9 * mines)
            .translate(_DIGITS)
            .decode()
        )

    def clicks(self) -> list[int]:
        """A cell for each click that clearing the board takes. Their count is its 3BV."""
        shape, truth = self.shape, self.truth()
        zeros = [cell for cell, mark in enumerate(truth) if mark == "0"]
        unreached, clicks = set(zeros), []
        for first in zeros:
            if first in unreached:
                clicks.append(first)
                region = [first]
                for cell in region:
                    joined = unreached.intersection(shape.around(cell))
                    unreached -= joined
                    region += joined
        spared = shape.lanes(zeros)
        spared |= shape.beside(spared) | shape.lanes(self.mines)
        return clicks + shape.cells(shape.ones ^ spared)
