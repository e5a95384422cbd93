"""Every unknown cell's chance of being a mine, over all the boards that fit what is seen."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, gcd, prod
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
    """Each cell's chance of a mine, given the clues and `mines` among `unknown` cells."""
    return _count(tuple(clues), unknown, mines)


@lru_cache(maxsize=4)  # one hint may ask three times: about flags, the counter and a guess
def _count(clues: tuple[Clue, ...], unknown: int, mines: int) -> Odds:
    """Count the boards that fit the clues, in all and with a mine in each cell."""
    groups, is_exact = tallies(clues)
    others = unknown - sum(group.size for group in groups)
    factors = [gcd(*group.ways.values()) for group in groups]
    reduced = [
        {used: ways // factor for used, ways in group.ways.items()}
        for group, factor in zip(groups, factors, strict=True)
    ]
    so_far: list[Ways] = [{0: 1}]
    for placements in reduced:
        so_far.append(_joined(so_far[-1], placements))
    worth = _fillings(others, mines, so_far[-1])
    shares = {used: ways * worth[used] for used, ways in so_far.pop().items()}
    if not (total := sum(shares.values())):
        return Odds(0, {}, None, is_exact)
    common = prod(factors)
    mined: dict[int, int] = {}
    for group, factor, placements, before in reversed(
        list(zip(groups, factors, reduced, so_far, strict=True))
    ):
        *most, last = placements
        values = {n: _worth_after(n, before, worth) for n in most}
        # The group's placements share out the total, which gives the last with no more sums.
        values[last] = (total - sum(placements[n] * values[n] for n in most)) // placements[last]
        scale = common // factor
        mined |= group.weigh({n: value * scale for n, value in values.items()})
        worth = {n: _worth_after(n, placements, worth) for n in before}
    spread = common * sum(share * (mines - used) for used, share in shares.items())
    return Odds(common * total, mined, spread // others if others else None, is_exact)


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
