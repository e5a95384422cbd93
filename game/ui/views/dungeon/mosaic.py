"""The tiles of a layer, kept from move to move: a step changes a few dozen of some five hundred."""

from collections.abc import Callable, Hashable

from components.dungeon import Cell
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.drawing.picture import Picture, Stamp


class Mosaic:
    def __init__(self) -> None:
        self._style: Hashable = None
        self._tiles: dict[tuple[Cell, int], Stamp] = {}

    def draw(
        self,
        canvas: Canvas,
        style: Hashable,
        codes: dict[Cell, int],
        make: Callable[[Cell], tuple[Picture, Rect]],
    ) -> None:
        """Draw the cells' tiles, making one again only when its code or the `style` changes."""
        before = self._tiles if (canvas, style) == self._style else {}
        self._style = canvas, style
        self._tiles = {
            coded: before.get(coded) or canvas.stamp_of(*make(coded[0])) for coded in codes.items()
        }
        canvas.add(self._tiles.values())
