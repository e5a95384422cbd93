"""Laying mines. A guess-free board is a random one, repaired wherever the solver gets stuck."""

from collections.abc import Iterator
from itertools import islice

from components.faults import BadInput
from components.mines import MinesOptions
from components.words import tr
from levels.mines.layout import Layout, shape_of
from levels.mines.vetting import Bitboard, bitboard_of, pick
from levels.rng import Rng

_STEPS, _STEPS_A_CELL = 4000, 4  # of the solver, before the generator gives up
_PATIENCE, _MOST_SETBACKS = 4, 400  # with no progress between them
_CELLS_A_REPAIR = 1000  # a large board is stuck in many places at once


def marked_start(seed: int, width: int, height: int) -> int:
    """The seed's start cell: a few cells in from a corner, where a start wins most often."""
    if width <= 3 and height <= 3:
        return 0
    rng = Rng(seed, "mines start")

    def along(side: int) -> int:
        inset = min(rng.between(2, 4), (side - 1) // 2)
        return rng.choice((inset, side - 1 - inset))

    return along(height) * width + along(width)


def generate(seed: int, options: MinesOptions, start: int) -> Layout:
    """Lay the mines for a seed. If too many are asked for, BadInput names the most that fit."""
    width, height, wanted = options.width, options.height, options.mines
    roomiest = start if options.start == "marked" else height // 2 * width + width // 2
    room = width * height - 1 - len(shape_of(width, height).around(roomiest))
    count, fewer = min(wanted, room), 1
    while (mines := _lay(seed, options, count, start)) is None:
        count, fewer = max(0, count - 1 - fewer // 8), fewer + 1  # with no mine, it cannot fail
    if count == wanted:
        return Layout(width, height, bitboard_of(width, height).cells(mines), start)
    sizes = {"width": width, "height": height, "most": count}
    if wanted > room:
        raise BadInput(
            tr(
                "Too many mines for a board of {width} by {height} with a clear start: the most "
                "that would work is {most:d}.",
                **sizes,
            )
        )
    raise BadInput(
        tr(
            "No guess-free board of {width} by {height} with that many mines turned up: the most "
            "that would work is {most:d}.",
            **sizes,
        )
    )


def _lay(seed: int, options: MinesOptions, count: int, start: int) -> int | None:
    size, board = options.width * options.height, bitboard_of(options.width, options.height)
    rng = Rng(seed, "mines", options.width, options.height, count, start)
    free = list(range(size))
    for cell in sorted([start, *shape_of(options.width, options.height).around(start)])[::-1]:
        del free[cell]
    mines = 0
    for left in range(len(free), len(free) - count, -1):
        chosen = rng.below(left)
        mines |= board.bit(free[chosen])
        free[chosen] = free[left - 1]
    if options.guessing == "allowed":
        return mines
    return _Repairs(board, mines, start, rng).finish(size)


class _Repairs:
    """Solves a board, and moves mines wherever it gets stuck, until no guess is needed."""

    def __init__(self, board: Bitboard, mines: int, start: int, rng: Rng) -> None:
        self.board, self.mines, self.rng = board, mines, rng
        self.trail = [board.full & ~board.spread(board.bit(start))]
        self.fewest = self.trail[0].bit_count()  # unknown cells at any setback so far
        self.setbacks = 0  # since that record

    def finish(self, size: int) -> int | None:
        trail = self.trail
        for _ in range(_STEPS + _STEPS_A_CELL * size):
            unknown = trail[-1]
            if (unknown & self.mines) in (0, unknown):  # the mine counter settles the rest
                return self.mines
            if settled := self.board.settled(self.mines, unknown):
                trail.append(unknown ^ settled)
            elif self.setbacks < _MOST_SETBACKS:
                self._unstick(unknown, 1 + size // _CELLS_A_REPAIR)
            else:
                break
        return None

    def _unstick(self, unknown: int, repairs: int) -> None:
        board = self.board
        opened = board.full ^ (unknown | self.mines)
        numbers = opened & board.spread(unknown)
        if not numbers:
            return self._breach(unknown)
        unexplored, spare = unknown & ~board.spread(opened), unknown
        crowded = 5 * (unexplored & self.mines).bit_count() > 2 * unexplored.bit_count()
        for done in range(repairs):  # in a crowded board, filling would soon wall the solver in
            cells = board.spread(pick(numbers, self.rng)) & unknown
            spare &= ~cells
            choices = [cells & self.mines, cells & ~self.mines]  # to empty them, or to fill them
            if not crowded and self.rng.below(cells.bit_count()) < choices[0].bit_count():
                choices.reverse()  # the smaller change is the likelier
            if not any(self._swap(c, pool) for pool in (unexplored, spare) for c in choices):
                return None if done else self._swap_with_known(choices[0], cells)
            if not (numbers := numbers & ~board.spread(board.spread(board.spread(cells)))):
                return None

    def _breach(self, unknown: int) -> None:
        """Open up unknown cells that mines have walled in, by moving one of those mines."""
        wall = self.board.spread(unknown) & self.mines & ~unknown
        mine = pick(next(wall & pool for pool in self._earlier() if wall & pool), self.rng)
        if self.setbacks > _PATIENCE:  # a lone safe cell can trade places with its wall for ever
            return self._swap_with_known(mine, 0)
        self._swap(mine, unknown)
        self._take_back(mine)

    def _swap_with_known(self, cells: int, keep: int) -> None:
        """Move these cells' mines by swapping with lately solved cells, and solve again."""
        before = self.mines
        if any(self._swap(cells, pool & ~keep) for pool in self._earlier()):
            self._take_back(before ^ self.mines)

    def _earlier(self) -> Iterator[int]:
        """The unknown cells at earlier steps of the solve, from further back after each setback."""
        left = self.trail[-1].bit_count()
        self.setbacks = 1 if left < self.fewest else self.setbacks + 1
        self.fewest = min(self.fewest, left)
        skipped = self.rng.below(min(4 * self.setbacks, len(self.trail)))
        return islice(reversed(self.trail), skipped, None)

    def _swap(self, cells: int, pool: int) -> bool:
        """Turn these mines into safe cells, or the reverse, at the expense of the pool."""
        pool &= ~self.mines if cells & self.mines else self.mines
        if pool.bit_count() < cells.bit_count():
            return False
        for _ in range(cells.bit_count()):
            other = pick(pool, self.rng)
            pool ^= other
            self.mines ^= other
        self.mines ^= cells
        return True

    def _take_back(self, changed: int) -> None:
        while changed & ~self.trail[-1]:
            self.trail.pop()
