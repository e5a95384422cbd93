"""Finds the guess that wins most often, by playing out every board when few still fit."""

from collections import defaultdict
from collections.abc import Sequence

from systems.mines.clues import Clue, Knowledge

MOST_BOARDS = 400
_MOST_CELLS = 48
_MOST_NODES = 60_000
_MINE = 9

Board = tuple[int, ...]  # what each unknown cell would show


class _TooLong(Exception):
    pass


def wins_by_cell(
    known: Knowledge, clues: Sequence[Clue], firsts: Sequence[int]
) -> list[int] | None:
    """How many boards perfect play wins after opening each of these. None if that is too hard."""
    cells = known.shape.cells(known.unknown)
    if len(cells) > _MOST_CELLS:
        return None
    search = _Search()
    try:
        boards = search.boards(known, clues, cells)
        return [search.wins_after(boards, cells.index(cell), 0) for cell in firsts]
    except _TooLong:
        return None


class _Search:
    def __init__(self) -> None:
        self._nodes = 0
        self._wins: dict[tuple[Board, ...], int] = {}

    def boards(self, known: Knowledge, clues: Sequence[Clue], cells: list[int]) -> list[Board]:
        def mask(among: Sequence[int] | frozenset[int]) -> int:
            return sum(1 << n for n, cell in enumerate(cells) if cell in among)

        demands = [(mask(clue.cells), clue.need) for clue in clues]
        demands.append((mask(cells), known.mines_left))
        partial, undecided = [0], mask(cells)
        for among, _ in demands:
            while bit := (among & undecided) & -(among & undecided):
                undecided ^= bit
                partial += [mines | bit for mines in partial]
                self._spend(len(partial))
                for some, need in demands:
                    if some & bit:
                        least = need - (some & undecided).bit_count()
                        partial = [m for m in partial if least <= (m & some).bit_count() <= need]
        around = [mask(known.shape.around(cell)) for cell in cells]
        return [
            tuple(
                [_MINE if mines >> n & 1 else (mines & a).bit_count() for n, a in enumerate(around)]
            )
            for mines in partial
        ]

    def wins_after(self, boards: Sequence[Board], cell: int, to_beat: int) -> int:
        """How many boards perfect play wins after opening `cell`.

        It stops short below `to_beat`.
        """
        outcomes = defaultdict(list)
        for board in boards:
            outcomes[board[cell]].append(board)
        hoped = len(boards) - len(outcomes.pop(_MINE, ()))
        for alike in outcomes.values():
            if hoped <= to_beat:
                break
            hoped -= len(alike) - self._best(tuple(alike))
        return hoped

    def _best(self, boards: tuple[Board, ...]) -> int:
        if len(boards) == 1:
            return 1
        if boards not in self._wins:
            self._spend(len(boards) + len(boards[0]))
            telling = sorted(
                (shown.count(_MINE), cell)
                for cell, shown in enumerate(zip(*boards, strict=True))
                if len(set(shown) - {_MINE}) > 1
            )
            best = 1
            for mined, cell in telling:
                if len(boards) - mined <= best:
                    break
                best = max(best, self.wins_after(boards, cell, best))
                if not mined:  # a safe cell is never the worse for being opened first
                    break
            self._wins[boards] = best
        return self._wins[boards]

    def _spend(self, nodes: int) -> None:
        self._nodes += nodes
        if self._nodes > _MOST_NODES:
            raise _TooLong
