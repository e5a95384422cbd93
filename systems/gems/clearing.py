"""Works out what one step of a cascade clears, before anything is removed."""

from collections import Counter, deque
from collections.abc import Sequence
from typing import NamedTuple

from components.gems import BLOCK, SEED, SHAPES, Board, Counts, Layers, Pair
from levels.gems.lines import BOTTOM_ROW, NEIGHBOURS, is_special
from systems.gems.blasts import Blast, blast_of, blast_of_swap, cells_of
from systems.gems.matches import Match, find_matches

BLASTED_POINTS = 30  # for a gem that was in no match
BLOCK_POINTS = 100
SEED_POINTS = 500


class Clearing(NamedTuple):
    """The cells, matches and blasts of one step of a cascade. Step n scores n times its points."""

    cells: list[int]
    matches: list[Match]
    blasts: list[tuple[Blast, tuple[int, ...], int]]  # each with what it reached, and its points
    seeds: tuple[int, ...] = ()  # the cells of those that have reached the bottom row

    @property
    def points(self) -> int:
        matched = sum(match.points for match in self.matches)
        return matched + sum(row[2] for row in self.blasts) + SEED_POINTS * len(self.seeds)


def find_clearing(
    board: Board, swap: Pair | None, specials: bool, lit: Sequence[int] = ()
) -> Clearing:
    """Work out what one step clears, with `swap` already made and the `lit` specials fired."""
    gone: set[int] = set()

    def take(cells: Sequence[int]) -> list[int]:
        fresh = [cell for cell in dict.fromkeys(cells) if cell not in gone and board[cell] != SEED]
        gone.update(fresh)
        return fresh

    def worth(cells: list[int]) -> int:
        return sum(BLOCK_POINTS if board[cell] == BLOCK else BLASTED_POINTS for cell in cells)

    waiting: deque[tuple[Blast, tuple[int, ...]]] = deque()
    used: tuple[int, ...] = ()
    if swap and (together := blast_of_swap(board, swap)):
        waiting.append(together)
        used = together[1]

    def set_off(cells: list[int], hit_by: str) -> None:
        for cell in cells:
            if is_special(board[cell]) and cell not in used:
                waiting.append((blast_of(board[cell], cell, hit_by), ()))

    if lit:
        set_off(take(lit), next((token for token in board if token in SHAPES), ""))
    matches = []
    for match in find_matches(board, swap, specials):
        set_off(take(match.cells), "")
        blocks = take([n for cell in match.cells for n in NEIGHBOURS[cell] if board[n] == BLOCK])
        matches.append(match._replace(points=match.points + worth(blocks)))

    blasts = []
    while waiting:
        blast, own = waiting.popleft()
        reached = own + cells_of(blast, board)
        fresh = take(reached)
        blasts.append((blast, reached, worth(fresh)))
        if blast.shape != "board":  # it leaves nothing for another to clear
            set_off(fresh, blast.colour)
    seeds = tuple(cell for cell in BOTTOM_ROW if board[cell] == SEED)
    return Clearing(sorted(gone.union(seeds)), matches, blasts, seeds)


def haul(board: Board, cells: list[int]) -> Counts:
    """The blocks, the seeds and the gems of each shape in these cells, named as goals name them."""
    names = SHAPES | {BLOCK: "blocks", SEED: "seeds"}
    return Counter(names[board[cell][0]] for cell in cells if board[cell][0] in names)


def melted(ice: Layers, board: Board, cells: list[int]) -> Layers:
    """What is left of the ice when these cells clear. Only a gem takes a layer with it."""
    left = list(ice)
    for cell in cells if ice else ():
        if left[cell] and board[cell] not in (BLOCK, SEED):
            left[cell] -= 1
    return tuple(left)
