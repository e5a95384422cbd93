"""A camera that zooms and pans over a board too large for the window."""

import math
from typing import NamedTuple

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect

_FEWEST_SNAPPED = 3  # pixels a cell; a vaster board would lose too much of its room to snapping


class Zooms(NamedTuple):
    """The cell sizes that a camera may zoom to. There are few, because each is rasterised anew."""

    close_ups: tuple[float, ...]
    largest_fit: float  # when the whole board shows
    readable: float  # the smallest at which a cell is drawn in full
    opening: float = 0  # a board that is not readable when whole opens at this
    least_gain: float = 1  # a close-up is offered if it is so many times the whole board's
    tappable: float = 0  # in the narrow layout, a board with smaller cells opens at this


class Camera:
    """Zooms and pans over a board whose cells are numbered row by row."""

    def __init__(self, columns: int, rows: int, zooms: Zooms) -> None:
        self.columns, self.rows, self._zooms = columns, rows, zooms
        self.centre = columns / 2, rows / 2  # in cells
        self.window = Rect(0, 0, 1, 1)  # the part of the screen that the board fills
        self.grid = Grid(0, 0, 1, 1)
        self._room = self.window
        self._scale = 1.0
        self._sides = [1.0]  # of a cell at each zoom; the first shows the whole board
        self._least = 0.0  # the smallest cell to open at, where fingers aim
        self._zoom: int | None = None  # until the player chooses one

    @property
    def side(self) -> float:
        return self.grid.cell_w

    @property
    def is_readable(self) -> bool:
        return self.side >= self._zooms.readable - 0.5

    @property
    def is_cropped(self) -> bool:
        return self._level > 0

    @property
    def _level(self) -> int:
        if self._zoom is not None:
            return min(self._zoom, len(self._sides) - 1)
        if self._sides[0] >= max(self._zooms.readable, self._least) - 0.5:
            return 0
        opening = max(self._zooms.opening, self._least)
        return max(0, sum(side <= opening for side in self._sides) - 1)

    def fit(self, canvas: Canvas, room: Rect) -> None:
        zooms = self._zooms
        exact = min(room.w / self.columns, room.h / self.rows, zooms.largest_fit)
        whole = canvas.snap(exact) if exact * canvas.scale >= _FEWEST_SNAPPED else exact
        closer = (
            side for side in zooms.close_ups if side > max(whole + 1, whole * zooms.least_gain)
        )
        self._sides = [whole, *map(canvas.snap, closer)]
        self._least = zooms.tappable * canvas.narrow
        self._room, self._scale = room, canvas.scale
        self._place()

    def can_zoom(self, by: int) -> bool:
        return 0 <= self._level + by < len(self._sides)

    def zoom(self, by: int, x: float, y: float) -> None:
        """Zoom in or out by steps, keeping what is at this point of the screen in place."""
        if self.can_zoom(by):
            column, row = (x - self.grid.x) / self.side, (y - self.grid.y) / self.side
            self._zoom = self._level + by
            side = self._sides[self._zoom]
            self.centre = column + (self._room.cx - x) / side, row + (self._room.cy - y) / side
            self._place()

    def cycle_zoom(self) -> None:
        self._zoom = (self._level + 1) % len(self._sides)

    def centre_on(self, column: int, row: int) -> None:
        self.centre = column + 0.5, row + 0.5

    def pan(self, dx: float, dy: float) -> None:
        """Move the board by this many pixels."""
        self.centre = self.centre[0] - dx / self.side, self.centre[1] - dy / self.side
        self._place()

    def show(self, cell: int, margin: float = 1.5) -> None:
        """Pan no further than it takes to have this many cells in view around this one."""
        wanted, window = self.rect(cell).inset(-margin * self.side), self.window
        self.pan(
            max(0, window.x - wanted.x) + min(0, window.right - wanted.right),
            max(0, window.y - wanted.y) + min(0, window.bottom - wanted.bottom),
        )

    def rect(self, cell: int) -> Rect:
        return self.grid.rect(cell % self.columns, cell // self.columns)

    def cell_at(self, x: float, y: float) -> int | None:
        column, row = self.grid.cell_at(x, y)
        is_on = self.window.holds(x, y) and 0 <= column < self.columns and 0 <= row < self.rows
        return row * self.columns + column if is_on else None

    def visible(self) -> tuple[range, range]:
        """The ranges of columns and rows that are in view."""
        left, top = self.grid.cell_at(self.window.x + 0.01, self.window.y + 0.01)
        right, bottom = self.grid.cell_at(self.window.right - 0.01, self.window.bottom - 0.01)
        return (
            range(max(0, left), min(self.columns, right + 1)),
            range(max(0, top), min(self.rows, bottom + 1)),
        )

    def _place(self) -> None:
        room, side = self._room, self._sides[self._level]
        width, height = min(room.w, side * self.columns), min(room.h, side * self.rows)
        x, y = (
            max(seen / side / 2, min(count - seen / side / 2, centre))
            for seen, count, centre in zip(
                (width, height), (self.columns, self.rows), self.centre, strict=True
            )
        )
        self.centre = x, y
        left, top = self._on_pixel(room.cx - width / 2), self._on_pixel(room.cy - height / 2)
        self.window = Rect(left, top, width, height)
        self.grid = Grid(
            left + self._on_pixel(width / 2 - x * side),
            top + self._on_pixel(height / 2 - y * side),
            side,
            side,
        )

    def _on_pixel(self, length: float) -> float:
        return math.floor(length * self._scale + 0.5) / self._scale
