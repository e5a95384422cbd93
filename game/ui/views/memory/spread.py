"""Where the cards lie. A long, thin layout is folded into bands, as a line of text wraps."""

from game.ui.drawing.geometry import Rect
from game.ui.views.memory.decks import CARD_SHAPE

_LONGEST_UNFOLDED = 8
_BAND_GAP = 0.3  # of a cell
_FILLED = 0.92  # of a cell, by its card
_WIDEST_CARD = 150
_AIRIEST = 1.3  # a cell is at most this many times its card


class Spread:
    def __init__(self, room: Rect, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self._is_wide = columns >= rows
        longest = max(columns, rows)
        lengths = [-(-longest // bands) for bands in range(1, 7)]
        self._band = longest
        if longest > _LONGEST_UNFOLDED:
            self._band = max(lengths, key=lambda length: self._card_width(room, length))
        self.is_folded = self._band < longest
        across, down = self._extent(self._band)
        self.card_w = max(1, int(self._card_width(room, self._band)))
        self.card_h = round(self.card_w * CARD_SHAPE)
        self._cell_w = min(room.w / across, self.card_w * _AIRIEST)
        self._cell_h = min(room.h / down, self.card_h + self.card_w * (_AIRIEST - 1))
        self._all = Rect.around(room.cx, room.cy, across * self._cell_w, down * self._cell_h)

    def cell(self, x: int, y: int) -> Rect:
        band, along = divmod(x if self._is_wide else y, self._band)
        if self._is_wide:
            column, row = float(along), y + band * (self.rows + _BAND_GAP)
        else:
            column, row = x + band * (self.columns + _BAND_GAP), along
        left, top = self._all.x + column * self._cell_w, self._all.y + row * self._cell_h
        return Rect(left, top, self._cell_w, self._cell_h)

    def card(self, x: int, y: int) -> Rect:
        cell = self.cell(x, y)
        return Rect.around(cell.cx, cell.cy, self.card_w, self.card_h)

    def cells(self) -> list[tuple[int, int]]:
        return [(x, y) for y in range(self.rows) for x in range(self.columns)]

    def bands(self) -> list[Rect]:
        found, longest = [], max(self.columns, self.rows)
        for start in range(0, longest, self._band):
            end = min(longest, start + self._band) - 1
            if self._is_wide:
                first, last = self.cell(start, 0), self.cell(end, self.rows - 1)
            else:
                first, last = self.cell(0, start), self.cell(self.columns - 1, end)
            found.append(Rect(first.x, first.y, last.right - first.x, last.bottom - first.y))
        return found

    def cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        return next((cell for cell in self.cells() if self.cell(*cell).holds(x, y)), None)

    def step(self, cell: tuple[int, int], dx: int, dy: int) -> tuple[int, int]:
        """The cell that a step leads to, across a fold if need be. At an edge it stays put."""
        x, y = cell[0] + dx, cell[1] + dy
        if 0 <= x < self.columns and 0 <= y < self.rows:
            return x, y
        here = self.cell(*cell)
        return self.cell_at(here.cx + dx * here.w, here.cy + dy * here.h) or cell

    def _extent(self, band: int) -> tuple[float, float]:
        """How many cells wide and high the layout is, if it is folded into bands of this length."""
        bands = -(-max(self.columns, self.rows) // band)
        stacked = bands * (min(self.columns, self.rows) + _BAND_GAP) - _BAND_GAP
        return (band, stacked) if self._is_wide else (stacked, band)

    def _card_width(self, room: Rect, band: int) -> float:
        across, down = self._extent(band)
        return min(_WIDEST_CARD, _FILLED * min(room.w / across, room.h / down / CARD_SHAPE))
