"""A simple search for boards of any size: two swipes ahead, over a sample of new tiles."""

from functools import lru_cache
from itertools import pairwise

from components.grid import DIRECTIONS

Rows = list[list[int]]

_SAMPLED_CELLS = 6
_LINE_BASE = 200_000


@lru_cache(maxsize=20_000)
def slide_line(line: tuple[int, ...]) -> tuple[tuple[int, ...], int]:
    """A line swiped towards its start, and the points scored."""
    tiles = [value for value in reversed(line) if value]
    result, points = [], 0
    while tiles:
        value = tiles.pop()
        if tiles and tiles[-1] == value:
            value += tiles.pop()
            points += value
        result.append(value)
    return (*result, *[0] * (len(line) - len(result))), points


def swipe(rows: Rows, move: str) -> tuple[Rows, int]:
    upright, order = move in ("up", "down"), 1 if move in ("up", "left") else -1
    lines = zip(*rows, strict=True) if upright else map(tuple, rows)
    slid = [slide_line(line[::order]) for line in lines]
    after = [line[::order] for line, _ in slid]
    result = zip(*after, strict=True) if upright else after
    return [list(row) for row in result], sum(points for _, points in slid)


def rate_swipes(rows: Rows) -> dict[str, int]:
    return {move: _expected(after) for move, after in _swipes(rows)}


def _swipes(rows: Rows) -> list[tuple[str, Rows]]:
    return [(move, after) for move in DIRECTIONS if (after := swipe(rows, move)[0]) != rows]


def _expected(rows: Rows) -> int:
    empty = [(row, x) for row in rows for x, value in enumerate(row) if not value]
    sample = empty[:: -(-len(empty) // _SAMPLED_CELLS)]
    total = 0
    for row, x in sample:
        for value, weight in ((2, 9), (4, 1)):
            row[x] = value
            total += weight * max((_worth(after) for _, after in _swipes(rows)), default=0)
        row[x] = 0
    return total // (10 * len(sample))


def _worth(rows: Rows) -> int:
    lines = (*map(tuple, rows), *zip(*rows, strict=True))
    return max(1, sum(map(_line_worth, lines)))


@lru_cache(maxsize=20_000)
def _line_worth(line: tuple[int, ...]) -> int:
    """A line's score for the search: empty cells and pairs are good, and disorder is bad."""
    ranks = [max(0, value.bit_length() - 1) for value in line]
    changes = [b**3 - a**3 for a, b in pairwise(ranks)]
    disorder = min(sum(c for c in changes if c > 0), -sum(c for c in changes if c < 0))
    pairs = sum(a == b for a, b in pairwise(rank for rank in ranks if rank))
    return _LINE_BASE + 1000 * ranks.count(0) + 700 * pairs - 30 * disorder


def open_swipes(rows: Rows) -> list[str]:
    """The swipes that would change the board."""
    return [move for move, _ in _swipes(rows)]


def is_cornered(rows: Rows) -> bool:
    """Whether a largest tile is in a corner."""
    return max(rows[y][x] for y in (0, -1) for x in (0, -1)) == max(map(max, rows))
