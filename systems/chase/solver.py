"""Weighing each way out of a cell: how much room it leaves, and how near it has something to take.

The room is the cells that the player can reach before any ghost does.
"""

from typing import NamedTuple

from components.chase import FLARE, SPARK
from levels.chase.ways import FAR, OPPOSITE, Ways

SAFE_DEPTH = 12  # steps. A way that can be followed this far ahead of the ghosts is safe
_MARGIN = 2  # steps by which the player has to be first
_LONGEST_SEARCH = 60
_GHOST_NEAR = 7  # steps, within which a flare is worth taking
_TURNING_BACK = 3  # steps that a reversal has to gain
_NOTHING = 99


class Hunter(NamedTuple):
    cell: int
    behind: int | None  # the cell that it came from
    delay: int = 0  # steps until it is there, for one that is still in the house


class Sight(NamedTuple):
    """What the player sees."""

    maze: Ways
    sparks: bytes
    cell: int
    heading: str
    hunters: tuple[Hunter, ...]
    prey: tuple[int, ...]  # the cells of ghosts that will flee for a good while yet
    prize: int | None
    ghost_speed: int  # as a percentage of the player's


class Way(NamedTuple):
    direction: str
    depth: int  # steps that it can be followed ahead of the ghosts, up to `SAFE_DEPTH`
    room: int  # cells within that depth
    cost: int  # steps to what is best to take, less what that is worth
    aim: str  # which is "spark", "flare", "ghost", "prize" or nothing

    @property
    def is_safe(self) -> bool:
        return self.depth >= SAFE_DEPTH


def weigh_ways(sight: Sight) -> list[Way]:
    """Each way out of the player's cell, weighed by safety and reward, the best first."""
    fields = [(sight.maze.distances(h.cell, h.behind), h.delay) for h in sight.hunters]
    nearest = min((steps[sight.cell] + delay for steps, delay in fields), default=FAR)
    wanted = dict.fromkeys(sight.prey, ("ghost", 9))
    if sight.prize is not None:
        wanted.setdefault(sight.prize, ("prize", 8))
    flare_worth = 4 if nearest <= _GHOST_NEAR else -14
    ways = [
        _follow(sight, direction, fields, wanted, flare_worth)
        for direction in sight.maze.exits[sight.cell]
    ]

    def rank(way: Way) -> tuple[int, ...]:
        if not way.is_safe:
            return 1, -way.depth, -way.room
        turning_back = _TURNING_BACK * (way.direction == OPPOSITE[sight.heading])
        return 0, way.cost + turning_back, way.direction != sight.heading

    return sorted(ways, key=rank)


def _follow(
    sight: Sight,
    direction: str,
    fields: list[tuple[bytes, int]],
    wanted: dict[int, tuple[str, int]],
    flare_worth: int,
) -> Way:
    exits, sparks = sight.maze.exits, sight.sparks
    edge, best = [exits[sight.cell][direction]], (_NOTHING, "")
    seen, depth, room, has_flare = {sight.cell, *edge}, 0, 0, False
    for step in range(1, _LONGEST_SEARCH):
        if step <= SAFE_DEPTH:
            reach = step * sight.ghost_speed // 100 + _MARGIN  # of a ghost, by then
            for steps, delay in fields:
                edge = [cell for cell in edge if steps[cell] + delay > reach]
        elif best[0] < _NOTHING:
            break
        if not edge:
            break
        if step <= SAFE_DEPTH:
            depth, room = step, room + len(edge)
        onwards = []
        for cell in edge:
            if cell in wanted:
                best = min(best, (step - wanted[cell][1], wanted[cell][0]))
            elif sparks[cell] == SPARK:
                best = min(best, (step, "spark"))
            elif sparks[cell] == FLARE:
                best = min(best, (step - flare_worth, "flare"))
                has_flare |= step <= SAFE_DEPTH
            for beside in exits[cell].values():
                if beside not in seen:
                    seen.add(beside)
                    onwards.append(beside)
        edge = onwards
    return Way(direction, SAFE_DEPTH if has_flare else depth, room, *best)
