"""The crypt: a maze with no dead end, and small tombs in which a ghost can be sidestepped."""

import numpy as np

from levels.dungeon.generator1.links import lattice_pairs, looped_tree
from levels.dungeon.layout import Mask
from levels.rng import Rng

_PITCH = 4  # between junctions
_TOMB_EVERY = 4  # junctions


def carve_crypt(rng: Rng, width: int, height: int) -> Mask:
    columns, rows = (width - 1) // _PITCH, (height - 1) // _PITCH
    left, top = ((side - (n - 1) * _PITCH) // 2 for side, n in ((width, columns), (height, rows)))
    spots = [(left + _PITCH * x, top + _PITCH * y) for y in range(rows) for x in range(columns)]
    floor = np.zeros((height, width), dtype=np.bool_)
    for a, b in looped_tree(rng, len(spots), lattice_pairs(columns, rows), spare_every=12):
        floor[spots[a][1] : spots[b][1] + 1, spots[a][0] : spots[b][0] + 1] = True
    for x, y in spots:
        if rng.chance(1, _TOMB_EVERY):
            is_long = rng.chance(1, 3) and x + _PITCH <= spots[-1][0]
            floor[y - 1 : y + 2, x - 1 : x + 2 + _PITCH * is_long] = True
            floor[y, x + 2] &= not is_long  # a pillar
    floor[[0, -1]] = floor[:, [0, -1]] = False
    return floor
