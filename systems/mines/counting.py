"""Counting the ways to place mines around linked clues, in whole numbers.

Cells with the same clues form a *box*. Boxes are filled one by one, and placements are merged as
soon as they leave every clue needing the same, so the cost grows gently with a frontier's length.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

from systems.mines.clues import Clue, clues_by_cell, linked

MOST_NODES = 60_000  # in one count
Ways = dict[int, int]  # by how many mines they use
_Layer = dict[int, Ways]  # by what each clue still needs, four bits apiece


class _Box(NamedTuple):
    cells: list[int]
    layer: _Layer  # before it is filled
    fillings: list[tuple[int, int, int]]  # needs before, mines put in it, needs after


class Tally:
    """The counts of every way to place mines around a group of clues."""

    def __init__(self, boxes: list[_Box], ways: Ways) -> None:
        self.boxes, self.ways = boxes, ways
        self.size = sum(len(box.cells) for box in boxes)

    def weigh(self, worth: Mapping[int, int]) -> dict[int, int]:
        """For each cell, the worth of the placements that mine it. One of n mines has worth[n]."""
        weights: dict[int, int] = {}
        later: dict[int, Mapping[int, int]] = {0: worth}
        for cells, layer, fillings in reversed(self.boxes):
            earlier: dict[int, dict[int, int]] = {}
            mined = 0
            for before, mines, after in fillings:
                if onward := later.get(after):
                    choices, here, through = (
                        comb(len(cells), mines),
                        earlier.setdefault(before, {}),
                        0,
                    )
                    for used, ways in layer[before].items():
                        value = choices * onward[used + mines]
                        here[used] = here.get(used, 0) + value
                        through += ways * value
                    mined += through * mines
            weights.update(dict.fromkeys(cells, mined // len(cells)))
            later = dict(earlier)
        return weights

    def certain(self) -> dict[int, bool]:
        """For each cell on which all the placements agree, whether it is a mine."""
        total = sum(self.ways.values())
        weights = self.weigh(dict.fromkeys(self.ways, 1))
        return {cell: bool(weight) for cell, weight in weights.items() if weight in (0, total)}


def tallies(clues: Sequence[Clue]) -> tuple[list[Tally], bool]:
    """A tally for each independent group of clues, and whether all of them are exact."""
    touching, done = clues_by_cell(clues), set[int]()
    found: list[Tally] = []
    is_exact = True
    for first in range(len(clues)):
        if first not in done:
            group = linked(clues, touching, [first])
            done.update(group)
            group = linked(clues, touching, group[-1:])  # from an end, fewer clues are half-filled
            ordered = tuple(clues[index] for index in group)
            if whole := tally(ordered):
                found.append(whole)
            else:
                found += _halves(ordered)
                is_exact = False
    return found, is_exact


def _halves(clues: tuple[Clue, ...]) -> list[Tally]:
    """Tally a group that is too large as two halves, ignoring the clues at the seam."""
    first = clues[: len(clues) // 2]
    taken = frozenset[int]().union(*(clue.cells for clue in first))
    rest = [clue for clue in clues[len(first) :] if not clue.cells & taken]
    return tallies(first)[0] + tallies(rest)[0]


@lru_cache(maxsize=256)
def tally(clues: tuple[Clue, ...]) -> Tally | None:
    """Count the ways to place mines around these clues. None if it takes over `MOST_NODES`."""
    grouped: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for cell, indices in clues_by_cell(clues).items():
        grouped[tuple(indices)].append(cell)
    room = [len(clue.cells) for clue in clues]
    layer: _Layer = {sum(clue.need << 4 * index for index, clue in enumerate(clues)): {0: 1}}
    boxes, nodes = [], 0
    for members, cells in sorted(grouped.items()):
        for index in members:
            room[index] -= len(cells)
        limits, one_each = [(4 * n, room[n]) for n in members], sum(1 << 4 * n for n in members)
        box, layer = _Box(cells, layer, []), {}
        for before, placements in box.layer.items():
            least, most = 0, len(cells)
            for shift, elsewhere in limits:
                need = before >> shift & 15
                most = need if need < most else most
                least = need - elsewhere if need - elsewhere > least else least
            for mines in range(least, most + 1):
                after, choices = before - mines * one_each, comb(len(cells), mines)
                box.fillings.append((before, mines, after))
                merged = layer.setdefault(after, {})
                for used, ways in placements.items():
                    merged[used + mines] = merged.get(used + mines, 0) + ways * choices
                nodes += len(placements)
        if nodes > MOST_NODES:
            return None
        boxes.append(box)
    return Tally(boxes, layer.get(0, {}))
