"""Every unknown cell's chance of being a mine, over all the boards that fit what is seen."""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from systems.mines.clues import Clue
from systems.mines.counting import Ways, tallies


class Odds(NamedTuple):
    boards: int  # 0 if the clues contradict each other
    mined: dict[int, int]  # how many of them mine each cell that touches a clue
    elsewhere: int | None  # and any one other cell, if there are others
    is_exact: bool = True

    def of(self, cell: int) -> int:
        return self.mined.get(cell, self.elsewhere or 0)

    @property
    def least(self) -> int:
        others = self.boards if self.elsewhere is None else self.elsewhere
        return min(others, min(self.mined.values(), default=others))


def odds_of(clues: Sequence[Clue], unknown: int, mines: int) -> Odds:
    """For this many mines in this many cells."""
    groups, is_exact = tallies(clues)
    others = unknown - sum(group.size for group in groups)
    so_far: list[Ways] = [{0: 1}]
    for group in groups:
        so_far.append(_joined(so_far[-1], group.ways))
    worth = _fillings(others, mines, so_far[-1])
    boards = sum(ways * worth[used] for used, ways in so_far[-1].items())
    if not boards:
        return Odds(0, {}, None, is_exact)
    spread = sum(ways * worth[used] * (mines - used) for used, ways in so_far.pop().items())
    mined: dict[int, int] = {}
    for group, before in zip(reversed(groups), reversed(so_far), strict=True):
        mined |= group.weigh({n: _worth_after(n, before, worth) for n in group.ways})
        worth = {n: _worth_after(n, group.ways, worth) for n in before}
    return Odds(boards, mined, spread // others if others else None, is_exact)


def _joined(first: Ways, second: Ways) -> Ways:
    both: Ways = {}
    for used, ways in first.items():
        for more, further in second.items():
            both[used + more] = both.get(used + more, 0) + ways * further
    return both


def _worth_after(used: int, placements: Ways, worth: Ways) -> int:
    return sum([ways * worth[used + more] for more, ways in placements.items()])


def _fillings(cells: int, mines: int, frontier: Ways) -> Ways:
    """For each count of mines on the frontier, the ways to put the rest in the other cells."""
    found, ways = {}, 0
    for used in range(min(frontier, default=0), max(frontier, default=0) + 1):
        rest = mines - used
        if ways:  # a binomial is slow on a large board, and follows from the one before
            ways = ways * (rest + 1) // (cells - rest)
        elif rest >= 0:
            ways = comb(cells, rest)
        found[used] = ways
    return found
