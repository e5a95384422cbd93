"""The hint: the best swipe, and a rating of all four. It is given the board and nothing else."""

from components.grid import DIRECTIONS
from components.scene import Hint
from components.twenty48 import Rating
from systems.twenty48 import lookahead
from systems.twenty48.scene import values
from systems.world import World

NODES = 100_000
_LARGEST_PACKED_TILE = 16384  # two of the next size would merge past the solver's four bits


def hint(world: World, nodes: int = NODES) -> Hint | None:
    rows = values(world)
    if len(rows) == 4 and max(map(max, rows)) <= _LARGEST_PACKED_TILE:
        from systems.twenty48 import solver  # numpy is slow to import, and only hints need it

        worth = solver.rate_swipes(rows, nodes)
    else:
        worth = lookahead.rate_swipes(rows)
    if not worth:
        return None
    best = max(worth, key=lambda move: worth[move])
    ratings = tuple(
        Rating(move, _percent(worth[move], worth[best]) if move in worth else None)
        for move in DIRECTIONS
    )
    return Hint(best, _reason(rows, best, len(worth)), detail=ratings)


def _percent(worth: int, best: int) -> int:
    """A swipe's rating from 0 to 100 beside the best one. Being 1% worse rates 50."""
    unit = max(1, abs(best) // 100)
    return 100 if worth == best else min(99, 100 * unit // (unit + best - worth))


def _reason(rows: list[list[int]], move: str, choices: int) -> str:
    if choices == 1:
        return f"Swipe {move}: no other swipe moves a tile."
    after, points = lookahead.swipe(rows, move)
    largest, edges = max(map(max, after)), (0, -1)
    gains = [f"scores {points}"] if points else []
    if any(after[y][x] == largest for y in edges for x in edges):
        gains.append(f"has your {largest} in a corner")
    else:
        gains.append("leaves the tiles in the best order")
    return f"Swipe {move}: it {' and '.join(gains)}."
