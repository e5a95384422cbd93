"""The simplest proof on offer: one number, then two, then a group, then the mine counter."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from systems.mines.clues import Clue, Knowledge, clues_by_cell, linked, pairs
from systems.mines.counting import tallies, tally
from systems.mines.odds import odds_of

_CELLS_TRIED = 8  # in search of the smallest group
_LARGEST_TRIMMED = 32  # clues

Wanted = Callable[[int, bool], bool]  # of a cell, and whether it is a mine


class Proof(NamedTuple):
    method: Literal["single", "pair", "group", "count"]
    cell: int
    is_mine: bool
    clues: tuple[Clue, ...]  # of a pair, the one that needs more comes first


def simplest_proof(known: Knowledge, wanted: Wanted = lambda *_: True) -> Proof | None:
    """The simplest proof about any wanted cell, preferring a safe cell to a mine."""
    if proof := _by_one(known, wanted):
        return proof
    clues = known.clues()
    return _by_two(clues, wanted) or _by_group(clues, wanted) or _by_count(known, clues, wanted)


def _by_one(known: Knowledge, wanted: Wanted) -> Proof | None:
    shape, unknown = known.shape, known.shape.unpack(known.unknown)
    for is_mine, numbers in zip((False, True), known.decisive(), strict=True):
        for number in shape.cells(numbers):
            cells = [cell for cell in shape.around(number) if unknown[cell]]
            for cell in cells:
                if wanted(cell, is_mine):
                    clue = Clue(number, len(cells) * is_mine, frozenset(cells))
                    return Proof("single", cell, is_mine, (clue,))
    return None


def _by_two(clues: Sequence[Clue], wanted: Wanted) -> Proof | None:
    proofs = [
        Proof("pair", cell, is_mine, tuple(pair))
        for pair in pairs(clues)
        for is_mine, cells in ((False, pair.safe), (True, pair.mines))
        for cell in sorted(cells)
        if wanted(cell, is_mine)
    ]
    return min(proofs, key=lambda proof: proof.is_mine, default=None)


def _by_group(clues: Sequence[Clue], wanted: Wanted) -> Proof | None:
    certain = [
        (is_mine, cell)
        for group in tallies(clues)[0]
        for cell, is_mine in group.certain().items()
        if wanted(cell, is_mine)
    ]
    touching, best = clues_by_cell(clues), None
    for is_mine, cell in sorted(certain)[:_CELLS_TRIED]:
        nearest = [clues[index] for index in linked(clues, touching, touching[cell])]
        needed = _trimmed(nearest, cell)
        if not best or len(needed) < len(best.clues):
            best = Proof("group", cell, is_mine, needed)
        if not 3 < len(needed) <= _LARGEST_TRIMMED:
            break
    return best


def _trimmed(nearest: list[Clue], cell: int) -> tuple[Clue, ...]:
    """The fewest of these clues that still decide the cell."""

    def decide(clues: list[Clue]) -> bool:
        counted = tally(tuple(clues))
        return counted is not None and cell in counted.certain()

    count = 4
    while count < len(nearest) and not decide(nearest[:count]):
        count *= 2
    kept = nearest[:count]
    for clue in kept[::-1] if len(kept) <= _LARGEST_TRIMMED else ():
        if decide(without := [other for other in kept if other is not clue]):
            kept = without
    return tuple(kept)


def _by_count(known: Knowledge, clues: Sequence[Clue], wanted: Wanted) -> Proof | None:
    unknown = known.shape.cells(known.unknown)
    odds = odds_of(clues, len(unknown), known.mines_left)
    for is_mine in (False, True):
        for cell in unknown:
            if odds.of(cell) == (odds.boards if is_mine else 0) and wanted(cell, is_mine):
                return Proof("count", cell, is_mine, tuple(clues) if known.mines_left else ())
    return None
