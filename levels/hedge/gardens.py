"""Lays out a garden's ground: the seedling, the gates, and one of several kinds of landscape."""

from collections.abc import Callable, Iterator

from components.hedge import GATE, GRASS, POND, ROCK, SEEDLING, Garden, Gate
from levels.hedge.ways import ways
from levels.rng import Rng

WIDTH, HEIGHT = 13, 11
_SHORTEST_WAY = 9
_GATES_APART = 6

Cell = tuple[int, int]
Marks = Iterator[tuple[Cell, str]]

_CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
_RIM = [(x, y) for x, y in _CELLS if (x in (0, WIDTH - 1)) != (y in (0, HEIGHT - 1))]


def lay_garden(rng: Rng, openings: tuple[int, ...]) -> Garden:
    """Make a garden with one to three gates, which open at the waves given."""
    count = min(len(openings), rng.choice((1, 2, 2, 2, 3, 3)))
    landscape = rng.choice(_LANDSCAPES)
    while True:
        seedling = rng.between(1, WIDTH - 2), rng.between(1, HEIGHT - 2)
        gates = _place_gates(rng, seedling, count)
        marks = dict(landscape(rng)) | dict(_rocks(rng, 4))
        marks |= dict.fromkeys(gates, GATE) | {seedling: SEEDLING}
        garden = Garden(
            WIDTH,
            "".join(marks.get(cell, GRASS) for cell in _CELLS),
            tuple(Gate(y * WIDTH + x, wave) for (x, y), wave in zip(gates, openings, strict=False)),
        )
        if len(gates) == count and all(ways(garden, frozenset())):
            return garden


def _place_gates(rng: Rng, seedling: Cell, count: int) -> list[Cell]:
    """Up to `count` cells of the rim, well away from the seedling and from each other."""
    rim, gates = [cell for cell in _RIM if _apart(cell, seedling) >= _SHORTEST_WAY], list[Cell]()
    rng.shuffle(rim)
    for cell in rim:
        if len(gates) < count and all(_apart(cell, gate) >= _GATES_APART for gate in gates):
            gates.append(cell)
    return gates


def _apart(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _rocks(rng: Rng, count: int) -> Marks:
    for _ in range(count):
        yield rng.choice(_CELLS), ROCK


def _pond(rng: Rng, size: int) -> Marks:
    cells = [(rng.between(2, WIDTH - 3), rng.between(2, HEIGHT - 3))]
    while len(cells) < size:
        (x, y), (dx, dy) = rng.choice(cells), rng.choice(((0, 1), (1, 0), (0, -1), (-1, 0)))
        if (x + dx, y + dy) not in cells:
            cells.append((x + dx, y + dy))
    yield from ((cell, POND) for cell in cells)


def _rockery(rng: Rng) -> Marks:
    yield from _pond(rng, 3)
    yield from _rocks(rng, 8)


def _lake(rng: Rng) -> Marks:
    yield from _pond(rng, rng.between(11, 16))


def _marsh(rng: Rng) -> Marks:
    for _ in range(4):
        yield from _pond(rng, rng.between(2, 4))


def _stream(rng: Rng) -> Marks:
    """A stream that wanders from the top to the bottom, with two fords."""
    x, fords = rng.between(4, WIDTH - 5), (rng.between(0, 3), rng.between(6, HEIGHT - 2))
    for y in range(HEIGHT):
        if y not in fords and y - 1 not in fords:
            yield (x, y), POND
            x = max(2, min(WIDTH - 3, x + rng.choice((-1, 0, 0, 1))))
            yield (x, y), POND


def _ruin(rng: Rng) -> Marks:
    """Three stretches of old wall, and a puddle."""
    yield from _pond(rng, 2)
    for number in range(3):
        x, y = rng.between(1, WIDTH - 4), rng.between(1, HEIGHT - 4)
        for along in range(rng.between(2, 4)):
            yield ((x + along, y) if number % 2 else (x, y + along)), ROCK


_LANDSCAPES: tuple[Callable[[Rng], Marks], ...] = (_rockery, _lake, _marsh, _stream, _ruin)
