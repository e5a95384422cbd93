"""Rectangles in logical pixels, from the top left."""

from math import floor
from typing import NamedTuple


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(cx: float, cy: float, w: float, h: float | None = None) -> "Rect":
        h = w if h is None else h
        return Rect(cx - w / 2, cy - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def top(self, height: float) -> "Rect":
        return Rect(self.x, self.y, self.w, height)

    def foot(self, height: float) -> "Rect":
        return Rect(self.x, self.bottom - height, self.w, height)

    def below(self, height: float) -> "Rect":
        """What is left under the top `height`."""
        return Rect(self.x, self.y + height, self.w, self.h - height)

    def columns(self, count: int, gap: float) -> list["Rect"]:
        width = (self.w - gap * (count - 1)) / count
        return [Rect(self.x + i * (width + gap), self.y, width, self.h) for i in range(count)]

    def rows(self, count: int, gap: float) -> list["Rect"]:
        height = (self.h - gap * (count - 1)) / count
        return [Rect(self.x, self.y + i * (height + gap), self.w, height) for i in range(count)]


class Grid(NamedTuple):
    """Where the cells of a board lie. `x` and `y` are the corner of cell 0 0."""

    x: float
    y: float
    cell_w: float
    cell_h: float

    def rect(self, column: float, row: float) -> Rect:
        return Rect(
            self.x + column * self.cell_w, self.y + row * self.cell_h, self.cell_w, self.cell_h
        )

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """The column and row at a point, which may lie off the board."""
        return floor((x - self.x) / self.cell_w), floor((y - self.y) / self.cell_h)
