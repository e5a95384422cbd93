"""All that goes in one step of a cascade, worked out before anything is removed."""

from collections import Counter, deque
from typing import NamedTuple

from components.gems import BLOCK, SHAPES, Board, Counts, Pair
from levels.gems.lines import NEIGHBOURS, is_special
from systems.gems.blasts import Blast, blast_of, blast_of_swap, cells_of
from systems.gems.matches import Match, find_matches

BLASTED_POINTS = 30  # for a gem that was in no match
BLOCK_POINTS = 100


class Clearing(NamedTuple):
    """Its points are those of a move's first step. The nth step scores n times as much."""

    cells: list[int]
    matches: list[Match]
    blasts: list[tuple[Blast, tuple[int, ...], int]]  # each with what it reached, and its points

    @property
    def points(self) -> int:
        return sum(match.points for match in self.matches) + sum(row[2] for row in self.blasts)


def find_clearing(board: Board, swap: Pair | None, specials: bool) -> Clearing:
    """`swap` has already been made on `board`."""
    gone: set[int] = set()

    def take(cells: tuple[int, ...] | list[int]) -> list[int]:
        fresh = [cell for cell in dict.fromkeys(cells) if cell not in gone]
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
    return Clearing(sorted(gone), matches, blasts)


def haul(board: Board, cells: list[int]) -> Counts:
    """The blocks and the gems of each shape in these cells, named as goals name them."""
    names = SHAPES | {BLOCK: "blocks"}
    return Counter(names[board[cell][0]] for cell in cells if board[cell][0] in names)
