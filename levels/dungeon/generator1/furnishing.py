"""Putting the start, the door, the key, the ghosts and the items on a carved floor."""

import numpy as np

from components.dungeon import FLOOR, LETTERS, ROCK, WALL, Cell
from levels.dungeon.generator1.ghosts import new_ghost
from levels.dungeon.generator1.recipes import Recipe
from levels.dungeon.generator1.set_pieces import stamp_set_pieces
from levels.dungeon.layout import (
    UNREACHABLE,
    Distances,
    Haunt,
    Layout,
    Mask,
    distances,
    grown,
    room_floor,
)
from levels.rng import Rng

GHOST_HEAD_START = 20
REACH = 80  # steps from the start to all that matters, which keeps the check short on a vast map
_USUAL_FLOOR = 750  # cells within reach; with more, midnight comes later in proportion
_FLOOR_A_GHOST = 60  # cells
_LESSON_EVERY = 9  # steps: level 1 lays its items out from the start, to be met one by one
_FLOOR_A_HOARD = 250  # cells out of reach, for each pile of coins among them
_GUARD_WITHIN = {"sentry": 20, "sleeper": 30}  # steps of the key
_NAMES = {letter: name for name, letter in LETTERS.items()}


class _NoRoom(Exception):
    pass


class _Spots:
    """Picks random cells on which nothing has been put yet."""

    def __init__(self, rng: Rng, free: Mask) -> None:
        self.rng, self.free = rng, free

    def take(self, among: Mask | bool = True) -> Cell:
        choices = np.flatnonzero(self.free & among)
        if not len(choices):
            raise _NoRoom
        y, x = divmod(int(choices[self.rng.below(len(choices))]), self.free.shape[1])
        self.free[y, x] = False
        return x, y

    def take_far(self, distance: Distances) -> Cell:
        """Take a free cell that is at least two thirds as far as the farthest one."""
        return self.take(distance >= int(distance[self.free].max(initial=0)) * 2 // 3)


def furnish(rng: Rng, floor: Mask, recipe: Recipe, level: int) -> Layout | None:
    """Put the start, door, key, ghosts and items on a floor, or return None if they do not fit."""
    try:
        return _furnish(rng, floor, recipe, level)
    except _NoRoom:
        return None


def _furnish(rng: Rng, floor: Mask, recipe: Recipe, level: int) -> Layout:
    taken, things = stamp_set_pieces(rng, floor, recipe.region, recipe.set_pieces)
    spots, thresholds = _Spots(rng, room_floor(floor) & ~taken), _below_a_doorway(floor)
    way_out_is_way_in = recipe.region == "sanctum"
    start = spots.take(thresholds if way_out_is_way_in else True)
    from_start = distances(floor, [start])
    reached = from_start != UNREACHABLE
    if 10 * reached.sum() < 9 * floor.sum():
        raise _NoRoom
    floor &= reached  # caves leave a few sealed bubbles
    near, far = from_start <= REACH, from_start >= GHOST_HEAD_START
    outskirts = spots.free & reached & ~near
    spots.free &= near
    x, y = start if way_out_is_way_in else spots.take(far & thresholds)
    key = spots.take_far(np.minimum(from_start, distances(floor, [(x, y)])))
    things = [(cell, name) for cell, name in things if floor[cell[1], cell[0]]]
    things += [((x, y - 1), "locked door"), (key, "key")]

    haunts = [
        Haunt(cell, new_ghost(name, level))
        for cell, name in things
        if name == "sleeper" and far[cell[1], cell[0]]
    ]
    things = [thing for thing in things if thing[1] != "sleeper"]
    from_key = distances(floor, [key])
    for letter in recipe.ghosts[: max(1, int(floor.sum()) // _FLOOR_A_GHOST)]:
        haunts.append(_place_ghost(spots, _NAMES[letter], level, start, far, from_key))
    for index, letter in enumerate(recipe.items, start=1):
        within = index * _LESSON_EVERY if level == 1 else REACH
        among = (from_start > 2) & (from_start <= within)
        cell = spots.take(among if (among & spots.free).any() else from_start > 2)
        things.append((cell, _NAMES[letter]))
    things += _gates(rng, floor & near & ~grown(taken), floor, recipe.gates)
    if level > 1:
        things += _hoards(rng, outskirts)

    terrain = np.where(floor, FLOOR, np.where(grown(floor), WALL, ROCK)).astype(np.uint8)
    terrain[y - 2, x - 1 : x + 2] = WALL
    midnight = (
        recipe.midnight and recipe.midnight * max(_USUAL_FLOOR, int(near.sum())) // _USUAL_FLOOR
    )
    return Layout(recipe.region, terrain, start, things, haunts, [], midnight)


def _place_ghost(
    spots: _Spots, name: str, level: int, start: Cell, far: Mask, from_key: Distances
) -> Haunt:
    if name == "wraith":  # walls are no head start on one
        ys, xs = np.arange(far.shape[0])[:, None], np.arange(far.shape[1])
        far = far & (abs(xs - start[0]) + abs(ys - start[1]) >= GHOST_HEAD_START // 2)
    by_the_key = far & spots.free & (from_key <= _GUARD_WITHIN.get(name, UNREACHABLE))
    cell = spots.take(by_the_key if by_the_key.any() else far)
    posts = (spots.take(far), cell) if name == "sentry" else ()
    return Haunt(cell, new_ghost(name, level, posts))


def _gates(rng: Rng, allowed: Mask, floor: Mask, most: int) -> list[tuple[Cell, str]]:
    """Place up to `most` open gates where corridors meet rooms."""
    rooms = room_floor(floor)
    upright, level = floor[:-2, 1:-1] & floor[2:, 1:-1], floor[1:-1, :-2] & floor[1:-1, 2:]
    sides = floor[:-2, 1:-1] | floor[2:, 1:-1], floor[1:-1, :-2] | floor[1:-1, 2:]
    straight = np.pad((upright & ~sides[1]) | (level & ~sides[0]), 1)
    spots = _Spots(rng, allowed & straight & grown(rooms) & ~rooms)
    return [(spots.take(), "open gate") for _ in range(min(most, int(spots.free.sum())))]


def _hoards(rng: Rng, outskirts: Mask) -> list[tuple[Cell, str]]:
    """Scatter piles of coins over the far parts of a very large map."""
    cells, width = np.flatnonzero(outskirts), outskirts.shape[1]
    firsts = range(0, len(cells) - _FLOOR_A_HOARD + 1, _FLOOR_A_HOARD)
    chosen = [int(cells[first + rng.below(_FLOOR_A_HOARD)]) for first in firsts]
    return [((index % width, index // width), "coins") for index in chosen]


def _below_a_doorway(floor: Mask) -> Mask:
    """Cells under a stretch of north wall that is three cells wide and two thick."""
    solid = ~(floor[:, :-2] | floor[:, 1:-1] | floor[:, 2:])
    found = np.zeros_like(floor)
    found[2:, 1:-1] = solid[:-2] & solid[1:-1] & floor[2:, :-2] & floor[2:, 2:]
    return found
