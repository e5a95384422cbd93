"""Rounds of 2048: half-played boards, with a reference player's swipes as their par."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import count, islice, pairwise
from typing import Any, NamedTuple

from game.cup.rounds import frozen_start
from game.start import Start
from levels.rng import Rng
from systems.ranking import Outcome

Row = tuple[int, ...]
Board = tuple[Row, ...]
WAYS = ("left", "right", "up", "down")
_LEAST_SPLIT = 16
_VETTING_WINS, _MOST_TRIES = 2, 24


class Terms(NamedTuple):
    size: int
    goal: int
    short_by: tuple[int, int]  # the least and the most by which its tiles' sum falls short of that
    tiles: int  # large ones are split until there are this many
    is_jumbled: bool
    wins: int  # of the reference player, whose mean is the par
    swipe_ms: int  # 0 where swipes are counted


TERMS = {
    "2048-sprint": Terms(4, 512, (150, 420), 0, False, 3, 680),
    "2048-rescue": Terms(4, 512, (40, 300), 14, True, 6, 790),
    "2048-tidy": Terms(4, 256, (10, 140), 12, True, 9, 0),
    "2048-tiny": Terms(3, 128, (50, 120), 0, False, 5, 1400),
    "2048-finish": Terms(4, 1024, (50, 270), 0, False, 6, 740),
}


def world(kind: str, seed: int) -> Start:
    """Deal boards until the reference player wins one twice running."""
    terms = TERMS[kind]
    for attempt in count():
        board = _deal(Rng(seed, kind, attempt), terms)
        if all(_play(board, terms.goal, seed, whim) for whim in range(_VETTING_WINS)):
            text = "".join(" ".join(str(tile or ".") for tile in row) + "\n" for row in board)
            return frozen_start("2048", seed, {"size": terms.size, "goal": terms.goal}, text)
    raise AssertionError("count() never ends")


def par(kind: str, start: Start) -> int:
    terms = TERMS[kind]
    lengths = list(map(len, islice(winning_lines(start), terms.wins)))
    swipes = sum(lengths) // len(lengths)
    return swipes * terms.swipe_ms // 1000 or swipes * 9 // 10


def reached(kind: str, start: Start, run: Outcome) -> tuple[int, int]:
    """The points scored, and those that merging the first tiles into the goal would score."""
    tiles = [tile for row in _board_of(start) for tile in row]
    wanted = _points_in(TERMS[kind].goal) - sum(map(_points_in, tiles))
    return min(run.score, wanted - 1), wanted


def winning_lines(start: Start) -> Iterator[list[str]]:
    """Have the reference player try several times, and give the swipes of each win."""
    options: Any = start.options
    board = _board_of(start)
    return filter(None, (_play(board, options.goal, start.seed, n) for n in range(_MOST_TRIES)))


def swiped(board: Board, way: str) -> Board:
    if way in ("up", "down"):
        return _turned(swiped(_turned(board), "left" if way == "up" else "right"))
    return tuple(_slid(row) if way == "left" else _slid(row[::-1])[::-1] for row in board)


def _board_of(start: Start) -> Board:
    rows = (start.board or b"").decode().replace(".", "0").splitlines()
    return tuple(tuple(map(int, row.split())) for row in rows)


def _points_in(tile: int) -> int:
    """The points that building this tile from twos scores."""
    return tile * (tile.bit_length() - 2)


def _deal(rng: Rng, terms: Terms) -> Board:
    total = (terms.goal - rng.between(*terms.short_by)) // 2 * 2
    tiles = [1 << bit for bit in range(total.bit_length()) if total >> bit & 1]
    while len(tiles) < terms.tiles:
        tiles.remove(split := rng.choice([tile for tile in tiles if tile >= _LEAST_SPLIT]))
        tiles += [split // 2] * 2
    cells = sorted(tiles, reverse=True) + [0] * (terms.size**2 - len(tiles))
    if terms.is_jumbled:
        rng.shuffle(cells)
    rows = [cells[first : first + terms.size] for first in range(0, len(cells), terms.size)]
    return tuple(tuple(row[:: -1 if y % 2 else 1]) for y, row in enumerate(rows))[::-1]


@lru_cache(32)
def _play(board: Board, goal: int, seed: int, whim: int) -> list[str]:
    """The swipes of a win, or [] for a loss. It looks two ahead, and cannot see new tiles."""
    rng, line = Rng(seed, "2048 reference", whim), []
    while max(map(max, board)) < goal:
        worths = {}
        for way in WAYS:
            if (after := swiped(board, way)) != board:
                later = max(_worth(swiped(after, then)) for then in WAYS)
                worths[way] = _worth(after) + 2 * later + rng.below(60)
        if not worths:
            return []
        line.append(way := max(worths, key=worths.__getitem__))
        board = _with_new_tile(swiped(board, way), Rng(seed, "tile", len(line)))
    return line


def _with_new_tile(board: Board, rng: Rng) -> Board:
    """The board with the tile that the game itself drops in."""
    x, y = rng.choice([(x, y) for y, row in enumerate(board) for x, t in enumerate(row) if not t])
    row = (*board[y][:x], 2 if rng.chance(9, 10) else 4, *board[y][x + 1 :])
    return (*board[:y], row, *board[y + 1 :])


def _turned(board: Board) -> Board:
    return tuple(zip(*board, strict=True))


def _worth(board: Board) -> int:
    return sum(map(_row_worth, board)) + sum(map(_row_worth, zip(*board, strict=True)))


@cache
def _slid(row: Row) -> Row:
    tiles, slid = [tile for tile in row if tile], []
    while tiles:
        tile = tiles.pop(0)
        slid.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
    return (*slid, *[0] * (len(row) - len(slid)))


@cache
def _row_worth(row: Row) -> int:
    """A row's value: empty cells and equal neighbours add to it, and disorder takes from it."""
    ranks = [max(0, tile.bit_length() - 1) for tile in row]
    steps = [later**3 - earlier**3 for earlier, later in pairwise(ranks)]
    disorder = min(sum(s for s in steps if s > 0), -sum(s for s in steps if s < 0))
    pairs = sum(one == other for one, other in pairwise(filter(None, ranks)))
    return 30 * row.count(0) + 25 * pairs - disorder
