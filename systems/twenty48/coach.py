"""The hint: the best swipe, and a rating of all four. It is given the board and nothing else."""

from components.grid import DIRECTION_NAMES, DIRECTIONS
from components.scene import Hint
from components.twenty48 import Rating
from components.words import joined, tr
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
    direction = DIRECTION_NAMES[move]
    if choices == 1:
        return tr("Swipe {direction}: no other swipe moves a tile.", direction=direction)
    after, points = lookahead.swipe(rows, move)
    if lookahead.is_cornered(after):
        advice = tr(
            "Swipe {direction}: it has your {tile} in a corner.",
            direction=direction,
            tile=str(max(map(max, after))),
        )
    else:
        advice = tr(
            "Swipe {direction}: it leaves the tiles in the best order.", direction=direction
        )
    return joined([advice, tr("It scores {points}.", points=points) if points else ""])
