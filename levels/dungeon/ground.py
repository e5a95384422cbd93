"""What ghosts walk on: shortest steps and lines of sight.

A search asks for thousands of steps, most of them a few cells from their goal. So this floods a
big integer with a bit for each cell, and stops on arrival. Real turns use `systems.dungeon.ghosts`,
which takes the same steps from tcod.
"""

from functools import cached_property

import numpy as np

from components.dungeon import Cell
from levels.dungeon.layout import STEPS, UNREACHABLE, Mask, apart, field_of_view

_WINDOW = 32  # on a large map, a flood first tries a window that is cut to multiples of this
_SMALL = 64 * 64  # cells
_Box = tuple[int, int, int, int]  # left, top, right, bottom


class Ground:
    """A level's floor, salt, shut gates and bell, with cached paths and lines of sight."""

    def __init__(
        self,
        floor: Mask,
        salt: frozenset[Cell] = frozenset(),
        shut: frozenset[Cell] = frozenset(),
        lure: Cell | None = None,
    ) -> None:
        self.floor, self.salt, self.shut, self.lure = floor, salt, shut, lure
        self.bars = salt | shut
        self._steps: dict[tuple[Cell, Cell, Cell | None, int], Cell | None] = {}
        self._views: dict[tuple[Cell, int], tuple[Mask, Cell]] = {}
        self._windows: dict[_Box, int] = {}
        self._floods: dict[tuple[_Box, Cell, Cell | None], tuple[list[int], int]] = {}

    @cached_property
    def unbarred(self) -> "Ground":
        """The same floor with no salt or shut gates."""
        return type(self)(self.floor)

    @cached_property
    def passable(self) -> Mask:
        passable = self.floor.copy()
        for x, y in self.bars:
            passable[y, x] = False
        return passable

    def toward(
        self, start: Cell, goal: Cell, avoid: Cell | None = None, within: int = UNREACHABLE
    ) -> Cell | None:
        """The next cell of a shortest path of at most `within` steps, or None.

        Ties go by the order of `STEPS`.
        """
        if start == goal:
            return start
        if apart(start, goal) > within:
            return None
        question = start, goal, avoid, within
        if question not in self._steps:
            self._steps[question] = self.find_step(*question)
        return self._steps[question]

    def sees(self, eye: Cell, cell: Cell, radius: int) -> bool:
        if abs(eye[0] - cell[0]) >= radius or abs(eye[1] - cell[1]) >= radius:
            return False
        if (eye, radius) not in self._views:
            self._views[eye, radius] = field_of_view(self.floor, eye, radius)
        seen, (left, top) = self._views[eye, radius]
        return bool(seen[cell[1] - top, cell[0] - left])

    def find_step(self, start: Cell, goal: Cell, avoid: Cell | None, within: int) -> Cell | None:
        """Work out `toward` without its cache."""
        height, width = self.floor.shape
        whole, margin = (0, 0, width, height), _WINDOW // 2
        while width * height > _SMALL and margin < max(width, height):
            # A path that leaves the margin takes more steps than this.
            sure = min(within, apart(start, goal) + 2 * margin)
            left, right = _span(start[0], goal[0], margin, width)
            top, bottom = _span(start[1], goal[1], margin, height)
            step = self._flood((left, top, right, bottom), start, goal, avoid, sure)
            if step or sure == within:
                return step
            margin *= 3
        return self._flood(whole, start, goal, avoid, within)

    def _flood(
        self, box: _Box, start: Cell, goal: Cell, avoid: Cell | None, most: int
    ) -> Cell | None:
        stride, here = box[2] - box[0] + 1, _bit(box, start)  # a spare column keeps the rows apart
        fronts, dry = self._floods.get((box, goal, avoid)) or self._spring(box, goal, avoid)
        beside = (1 | 5 << stride - 1 | 1 << 2 * stride) << here - stride
        front, step = fronts[-1], None
        for steps in range(apart(start, goal) - 1, most):
            while front and len(fronts) <= steps:
                front = (front << 1 | front >> 1 | front << stride | front >> stride) & dry
                dry ^= front
                fronts.append(front)
            if len(fronts) <= steps:
                break
            if fronts[steps] & beside:
                wet = fronts[steps] >> here - stride
                dx, dy = next(s for s in STEPS.values() if wet >> (s[1] + 1) * stride + s[0] & 1)
                step = start[0] + dx, start[1] + dy
                break
        if self.floor.size <= _SMALL:  # a search comes back to the same goals again and again
            self._floods[box, goal, avoid] = fronts, dry
        return step

    def _spring(self, box: _Box, goal: Cell, avoid: Cell | None) -> tuple[list[int], int]:
        """Start a flood at the goal: its first front, and the cells that it has yet to reach."""
        left, top, right, bottom = box
        if box not in self._windows:
            rows = np.pad(self.passable[top:bottom, left:right], ((1, 0), (0, 1)))
            bits = np.packbits(rows, axis=None, bitorder="little")
            self._windows[box] = int.from_bytes(bits.tobytes(), "little")
        front = 1 << _bit(box, goal)
        dry = self._windows[box] & ~front
        if avoid and left <= avoid[0] < right and top <= avoid[1] < bottom:
            dry &= ~(1 << _bit(box, avoid))
        return [front], dry


def _bit(box: _Box, cell: Cell) -> int:
    left, top, right, _ = box
    return (cell[1] - top + 1) * (right - left + 1) + cell[0] - left


def _span(a: int, b: int, margin: int, side: int) -> tuple[int, int]:
    low, high = (min(a, b) - margin) // _WINDOW, (max(a, b) + margin) // _WINDOW + 1
    return max(0, low * _WINDOW), min(side, high * _WINDOW)
