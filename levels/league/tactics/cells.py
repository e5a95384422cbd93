"""The geometry of the field, worked out once."""

from collections.abc import Sequence

from components.league_tactics import SIDE

CELLS = range(SIDE * SIDE)
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
DIRECTIONS = range(len(STEPS))
RIGHT = STEPS.index((1, 0))


def cell_at(x: int, y: int) -> int:
    return y * SIDE + x


def xy(cell: int) -> tuple[int, int]:
    return cell % SIDE, cell // SIDE


def opposite(direction: int) -> int:
    return direction ^ 2


def _ray(cell: int, dx: int, dy: int) -> tuple[int, ...]:
    x, y = xy(cell)
    line = ((x + dx * n, y + dy * n) for n in range(1, SIDE))
    return tuple(cell_at(x, y) for x, y in line if 0 <= x < SIDE and 0 <= y < SIDE)


# By cell and direction: the cells from the next one to the rim.
RAYS = tuple(tuple(_ray(cell, *step) for step in STEPS) for cell in CELLS)
NEIGHBOURS = tuple(tuple(ray[0] for ray in rays if ray) for rays in RAYS)
APART = tuple(
    tuple(abs(a % SIDE - b % SIDE) + abs(a // SIDE - b // SIDE) for b in CELLS) for a in CELLS
)


def direction_to(start: int, end: int) -> int | None:
    """The direction from one cell to another, or None if they share no row or column."""
    return next((way for way, ray in enumerate(RAYS[start]) if end in ray), None)


def towards(cell: int, goals: Sequence[int]) -> int:
    """The direction in which one step from `cell` comes nearest to a goal."""
    ways = (way for way in DIRECTIONS if RAYS[cell][way])
    return min(ways, key=lambda way: min(APART[RAYS[cell][way][0]][goal] for goal in goals))


def abreast(cell: int, direction: int) -> tuple[int, ...]:
    """The cell, and those on either side of it as seen along `direction`."""
    return (cell, *RAYS[cell][(direction + 1) % 4][:1], *RAYS[cell][(direction + 3) % 4][:1])
