"""Tiles that keep their place in a layer from move to move.

The painter changes only the stamps that differ from the frame before, place by place. A step
changes a few dozen of some five hundred tiles, but would shift them all in a list made afresh.
"""

from collections.abc import Callable, Hashable

from components.dungeon import Cell
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.drawing.picture import WHITE, Picture

_EMPTY = WHITE, Rect(0, 0, 0, 0)


class Mosaic:
    def __init__(self) -> None:
        self._style: Hashable = None
        self._codes: dict[Cell, int] = {}
        self._places: dict[Cell, int] = {}
        self._free: list[int] = []
        self._tiles: list[tuple[Picture, Rect]] = []

    def draw(
        self,
        canvas: Canvas,
        style: Hashable,
        codes: dict[Cell, int],
        make: Callable[[Cell], tuple[Picture, Rect]],
    ) -> None:
        """A cell's tile is made again only when its code, or the `style` of all, has changed."""
        before = self._codes if style == self._style else {}
        for cell in [cell for cell in self._places if cell not in codes]:
            self._free.append(place := self._places.pop(cell))
            self._tiles[place] = _EMPTY
        for cell, code in codes.items():
            if cell not in self._places:
                if not self._free:
                    self._free.append(len(self._tiles))
                    self._tiles.append(_EMPTY)
                self._places[cell] = self._free.pop()
            if before.get(cell) != code:
                self._tiles[self._places[cell]] = make(cell)
        self._style, self._codes = style, codes
        for picture, rect in self._tiles:
            canvas.picture(picture, rect)
