"""Caves: hollows joined by winding tunnels, worn by a cellular automaton."""

import numpy as np
from numpy.typing import NDArray

from components.dungeon import Cell
from levels.dungeon.generator1.links import lattice_pairs, looped_tree
from levels.dungeon.layout import Mask, grown
from levels.rng import Rng

_PITCH_X, _PITCH_Y = 11, 9  # between hollows


def carve_caves(rng: Rng, width: int, height: int) -> Mask:
    columns, rows = max(2, width // _PITCH_X), max(2, height // _PITCH_Y)
    centres = [
        (_jittered(rng, column, columns, width), _jittered(rng, row, rows, height))
        for row in range(rows)
        for column in range(columns)
    ]
    hollows, tunnels = np.zeros((2, height, width), dtype=np.bool_)
    for x, y in centres:
        across, down = rng.between(1, 3), rng.between(1, 2)
        hollows[max(1, y - down) : y + down + 1, max(1, x - across) : x + across + 1] = True
    for a, b in looped_tree(rng, len(centres), lattice_pairs(columns, rows), spare_every=4):
        _burrow(rng, tunnels, centres[a], centres[b])
    noise = _noise(rng, width, height)
    floor = hollows | tunnels | (grown(hollows) & (noise < 150)) | (grown(tunnels) & (noise < 90))
    floor = (_crowd(floor) >= 5) | tunnels
    floor[[0, -1]] = floor[:, [0, -1]] = False
    stalagmites = (_crowd(floor) == 9) & (noise > 232)
    carved: Mask = floor & ~(stalagmites & (_crowd(stalagmites) == 1))
    return carved


def _jittered(rng: Rng, index: int, count: int, side: int) -> int:
    """The middle of one of `count` equal parts of a side, moved a little at random."""
    middle = (2 * index + 1) * side // (2 * count)
    return max(3, min(side - 4, middle + rng.between(-2, 2)))


def _burrow(rng: Rng, floor: Mask, start: Cell, end: Cell) -> None:
    """Carve a winding tunnel between two cells."""
    (x, y), (height, width) = start, floor.shape
    while (x, y) != end:
        floor[y, x] = True
        dx, dy = end[0] - x, end[1] - y
        if rng.chance(1, 5):
            sway = rng.choice((-1, 1))
            dx, dy = (0, sway) if abs(dx) > abs(dy) else (sway, 0)
        if rng.below(abs(dx) + abs(dy)) < abs(dx):
            x = max(1, min(width - 2, x + (1 if dx > 0 else -1)))
        else:
            y = max(1, min(height - 2, y + (1 if dy > 0 else -1)))
    floor[y, x] = True


def _noise(rng: Rng, width: int, height: int) -> NDArray[np.uint8]:
    data = b"".join(rng.bits().to_bytes(8) for _ in range(width * height // 8 + 1))
    return np.frombuffer(data, dtype=np.uint8, count=width * height).reshape(height, width)


def _crowd(mask: Mask) -> NDArray[np.uint8]:
    """For each cell, how many cells of the 3 by 3 block round it are set."""
    padded = np.pad(mask, 1).view(np.uint8)
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    crowd: NDArray[np.uint8] = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]
    return crowd
