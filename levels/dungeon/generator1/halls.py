"""Rooms from tcod's BSP, joined by corridors with loops.

The tree divides a lattice of the odd cells, so a wall always fits between two rooms or corridors.
"""

from collections.abc import Iterator

import numpy as np
from tcod.bsp import BSP

from components.dungeon import Cell
from levels.dungeon.generator1.links import Link, looped_tree
from levels.dungeon.layout import Mask
from levels.rng import Rng

_NARROWEST, _LOWEST = 4, 3  # the sizes of a leaf, in lattice points
_WIDEST, _TALLEST = 7, 6


def carve_halls(rng: Rng, width: int, height: int) -> Mask:
    floor = np.zeros((height, width), dtype=np.bool_)
    root = BSP(0, 0, (width - 1) // 2, (height - 1) // 2)
    leaves = list(_leaves(rng, root))
    centres = [_carve_room(rng, floor, leaf) for leaf in leaves]
    for a, b in _links(rng, root, leaves):
        _carve_corridor(rng, floor, centres[a], centres[b])
    return floor


def _leaves(rng: Rng, node: BSP) -> Iterator[BSP]:
    wide, tall = node.width > _WIDEST, node.height > _TALLEST
    if not (wide or tall):
        yield node
        return
    if tall and (not wide or node.height * _WIDEST > node.width * _TALLEST):
        node.split_once(True, node.y + rng.between(_LOWEST, node.height - _LOWEST))
    else:
        node.split_once(False, node.x + rng.between(_NARROWEST, node.width - _NARROWEST))
    for child in node.children:
        yield from _leaves(rng, child)


def _carve_room(rng: Rng, floor: Mask, leaf: BSP) -> Cell:
    """Carve a room of a random shape in a leaf of the tree, and return its centre."""
    across = rng.between(max(3, leaf.width - 2), leaf.width - 1)
    down = rng.between(max(2, leaf.height - 2), max(3, leaf.height - 1))
    x = 1 + 2 * (leaf.x + rng.below(leaf.width - across + 1))
    y = 1 + 2 * (leaf.y + rng.below(leaf.height - down + 1))
    floor[y : y + 2 * down - 1, x : x + 2 * across - 1] = _shape(rng, 2 * across - 1, 2 * down - 1)
    return x + 2 * (across // 2), y + 2 * (down // 2)


def _shape(rng: Rng, width: int, height: int) -> Mask:
    room = np.ones((height, width), dtype=np.bool_)
    corners = [room[::rows, ::columns] for rows in (1, -1) for columns in (1, -1)]
    shape = rng.choice(("plain", "ell", "round", "cross", "pillared", "pillared"))
    if height < 5 or width < 7:
        shape = "round" if shape == "round" and height >= 5 else "plain"
    if shape == "ell":
        rng.choice(corners)[:2, :2] = False
    elif shape == "round" or (shape == "cross" and height < 7):
        for corner in corners:
            corner[0, 0] = False
    elif shape == "cross":
        for corner in corners:
            corner[:2, :2] = False
    elif shape == "pillared" and height >= 7:
        for corner in corners:
            corner[2, 2] = False
    return room


def _links(rng: Rng, root: BSP, leaves: list[BSP]) -> list[Link]:
    """Choose which neighbouring rooms to join with corridors."""
    owner = np.zeros((root.height, root.width), dtype=np.int32)
    for index, leaf in enumerate(leaves):
        owner[leaf.y : leaf.y + leaf.height, leaf.x : leaf.x + leaf.width] = index
    touching: set[tuple[int, int]] = set()
    for here, beyond in ((owner[:, :-1], owner[:, 1:]), (owner[:-1], owner[1:])):
        border = here != beyond
        touching.update(zip(here[border].tolist(), beyond[border].tolist(), strict=True))
    return looped_tree(rng, len(leaves), sorted(touching), spare_every=4)


def _carve_corridor(rng: Rng, floor: Mask, a: Cell, b: Cell) -> None:
    (ax, ay), (bx, by) = (a, b) if rng.chance(1, 2) else (b, a)
    floor[ay, min(ax, bx) : max(ax, bx) + 1] = True
    floor[min(ay, by) : max(ay, by) + 1, bx] = True
