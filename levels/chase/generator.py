"""Mirrored mazes with no dead end.

The left half is a small grid of plots, which are joined into wall pieces of two to four. Corridors
run wherever two pieces meet, so each is one cell wide and leads on at both ends. Plots at the side
may join the outside, which shapes the outline, and a tunnel runs between two bands of the outside.
"""

from collections import Counter
from itertools import count, pairwise, product

from components.chase import FLARE, FLOOR, HEIGHT, HOUSE, SPARK, WALL, WIDTH
from levels.rng import Rng

MIDDLE = WIDTH // 2
GATE = 7 * WIDTH + MIDDLE  # the floor in front of the house's door
HEARTH = 9 * WIDTH + MIDDLE  # the middle of the house
PRIZE_CELL = 11 * WIDTH + MIDDLE
START = 17 * WIDTH + MIDDLE

_XS = (1, 4, 7, 10, 13, MIDDLE)  # the lines between plots. The last plot straddles the mirror
_YS = (1, 4, 7, 11, 14, 17, 20)
_COLUMNS, _ROWS = len(_XS) - 1, len(_YS) - 1
_HOUSE_PLOTS = ((3, 2), (4, 2))
_ROUND_THE_START = {(4, 4), (4, 5)}  # a corridor has to run between these
_TUNNEL_LINES = ((2,), (3,), (3,), (4,), (1, 4), (2, 4), (2, 5))  # each indexes `_YS`
_HOUSE_PIECE, _FIRST_PIECE = 10, 11  # bands of the outside are numbered from 0
_MOST_LONE_PLOTS = 1
_LONGEST_WITHOUT_A_CHOICE = 15  # cells of corridor, outside the tunnels
_FEWEST_SPARKS = 190

Plot = tuple[int, int]
Point = tuple[int, int]


def generate(seed: int, level: int) -> tuple[bytes, bytes]:
    """The maze's cells, and its sparks and flares."""
    for attempt in count():
        if pieces := _join_plots(Rng(seed, "maze", level, attempt)):
            floor = _corridors(pieces)
            sparks = _sparks(floor)
            if len(sparks) >= _FEWEST_SPARKS and _is_fair(floor, sparks):
                break
    house = [HEARTH - WIDTH, *range(HEARTH - 2, HEARTH + 3)]
    cells = dict.fromkeys(map(_cell, floor), FLOOR) | dict.fromkeys(house, HOUSE)
    items = dict.fromkeys(map(_cell, sparks), SPARK) | dict.fromkeys(_flares(sparks), FLARE)
    every = range(WIDTH * HEIGHT)
    return bytes(cells.get(c, WALL) for c in every), bytes(items.get(c, FLOOR) for c in every)


def _join_plots(rng: Rng) -> dict[Plot, int] | None:
    """Group the maze's plots into wall pieces, by number. None if the result is dull."""
    pieces = _outside(rng) | dict.fromkeys(_HOUSE_PLOTS, _HOUSE_PIECE)
    free = [plot for plot in product(range(_COLUMNS), range(_ROWS)) if plot not in pieces]
    rng.shuffle(free)
    free.sort(key=lambda plot: plot[0] != _COLUMNS - 1)  # the middle first, as it shows most
    lone = 0
    for piece, first in enumerate(free, start=_FIRST_PIECE):
        if first in pieces:
            continue
        pieces[first], plots, wanted = piece, [first], rng.choice((2, 3, 3, 3, 4))
        while len(plots) < wanted:
            beside = [near for plot in plots for near in _around(plot) if near not in pieces]
            if not (ways := [near for near in beside if not {near, *plots} >= _ROUND_THE_START]):
                break
            plots.append(rng.choice(ways))
            pieces[plots[-1]] = piece
        if len(plots) == 1:
            lone += not _adopt(first, pieces, rng)
    has_start = len({pieces[plot] for plot in _ROUND_THE_START}) == 2
    return pieces if has_start and lone <= _MOST_LONE_PLOTS else None


def _adopt(plot: Plot, pieces: dict[Plot, int], rng: Rng) -> bool:
    """Join a plot that was left alone to a small piece beside it, if there is one."""
    sizes = Counter(pieces.values())
    beside = [pieces[near] for near in _around(plot) if near in pieces]
    if small := [piece for piece in beside if piece >= _FIRST_PIECE and sizes[piece] <= 2]:
        pieces[plot] = rng.choice(small)
    return bool(small)


def _outside(rng: Rng) -> dict[Plot, int]:
    lines = rng.choice(_TUNNEL_LINES)
    band = {row: sum(line <= row for line in lines) for row in range(-1, _ROWS + 1)}
    pieces = {(-1, row): band[row] for row in band}
    pieces |= {(column, row): band[row] for column in range(_COLUMNS) for row in (-1, _ROWS)}
    for row in (row for line in lines for row in (line - 1, line)):
        if 0 < row < _ROWS - 1 and rng.chance(3, 5):
            pieces[0, row] = band[row]
    if rng.chance(2, 3):
        pieces[rng.between(2, _COLUMNS - 1), 0] = band[-1]
    return pieces


def _around(plot: Plot) -> list[Plot]:
    x, y = plot
    return [p for p in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if p[0] < _COLUMNS]


def _corridors(pieces: dict[Plot, int]) -> set[Point]:
    half: set[Point] = set()
    for column, (left, right) in enumerate(pairwise((0, *_XS)), start=-1):
        for row, y in enumerate(_YS):
            if pieces[column, row - 1] != pieces[column, row]:
                half.update((x, y) for x in range(left, right + 1))
    for row, (top, bottom) in enumerate(pairwise(_YS)):
        for column, x in enumerate(_XS[:-1]):
            if pieces[column - 1, row] != pieces[column, row]:
                half.update((x, y) for y in range(top, bottom + 1))
    return half | {(WIDTH - 1 - x, y) for x, y in half}


def _sparks(floor: set[Point]) -> set[Point]:
    """The cells that get a spark: all but those round the house, the start and the tunnels."""
    bare = {(x, y) for x, y in floor if abs(x - MIDDLE) <= 5 and 7 <= y <= 11}
    bare.add((MIDDLE, START // WIDTH))
    for y in (y for x, y in floor if x == 0):
        mouth = next(x for x in count() if (x, y - 1) in floor or (x, y + 1) in floor)
        bare.update((side, y) for x in range(mouth) for side in (x, WIDTH - 1 - x))
    return floor - bare


def _flares(sparks: set[Point]) -> list[int]:
    left = [min(sparks, key=lambda p: (abs(p[0] - 1) + abs(p[1] - y), p)) for y in (2, 18)]
    return [_cell((side, y)) for x, y in left for side in (x, WIDTH - 1 - x)]


def _is_fair(floor: set[Point], sparks: set[Point]) -> bool:
    """Whether the whole maze can be reached, with no corridor so long that it is a gamble."""
    plain = {point for point in sparks if len(_beside(point, floor)) == 2}
    while plain:
        stretch = _reach(min(plain), plain)
        if len(stretch) > _LONGEST_WITHOUT_A_CHOICE:
            return False
        plain -= stretch
    return _reach(min(floor), floor) == floor


def _reach(first: Point, within: set[Point]) -> set[Point]:
    reached, edge = {first}, [first]
    while edge:
        fresh = [point for point in _beside(edge.pop(), within) if point not in reached]
        reached.update(fresh)
        edge += fresh
    return reached


def _beside(point: Point, within: set[Point]) -> list[Point]:
    x, y = point
    return [p for p in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if p in within]


def _cell(point: Point) -> int:
    return point[1] * WIDTH + point[0]
