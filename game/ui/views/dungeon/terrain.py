"""Floors and walls: the lit ones go under the lantern's light, and all else goes over it."""

from itertools import groupby

import numpy as np

from components.dungeon import DRAWN, ROCK, Cell
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.drawing.picture import Picture
from game.ui.views.dungeon.mosaic import Mosaic
from game.ui.views.dungeon.patch import WHOLE, Patch, Thirds, beside
from game.ui.views.dungeon.regions import Look
from game.ui.views.dungeon.tiles import dark_tile, floor_symbols, lit_tile, wall_symbols
from levels.dungeon.layout import STEPS, Mask, apart, cells_of

HEADINGS = {"up": 0, "down": 180, "left": 270, "right": 90}
_FAR = 3  # cells from a door, beyond which it makes no difference to a wall


class Terrain:
    def __init__(self, patch: Patch, look: Look, doors: list[Cell]) -> None:
        self.patch, self.look, self.doors = patch, look, doors
        self._style = look, tuple(doors)
        self._under_face = beside(patch.faces, 0, -1)
        self._drawn: Mask = patch.floor | patch.faces | (patch.caps > 0)
        lit = cells_of(patch.lit > 0)
        xs, ys = [x for x, _ in lit], [y for _, y in lit]
        self.lit_box = min(xs), min(ys), max(xs) + 1, max(ys) + 1  # within the patch

    def draw_lit(self, canvas: Canvas, grid: Grid, mosaic: Mosaic) -> None:
        patch, side = self.patch, round(grid.cell_w * canvas.scale)

        def make(cell: Cell) -> tuple[Picture, Rect]:
            caps = patch.caps.item(cell[1] - patch.top, cell[0] - patch.left)
            return lit_tile(self._symbols(cell), self.look.cap, caps, side), grid.rect(*cell)

        mosaic.draw(canvas, (self._style, grid, side), self._codes(patch.lit > 0, 0), make)

    def draw_dark(self, canvas: Canvas, grid: Grid, mosaic: Mosaic) -> None:
        patch, look, side = self.patch, self.look, round(grid.cell_w * canvas.scale)
        left, top, right, bottom = self.lit_box
        veils = np.zeros_like(patch.floor)  # the tiles that lie over the lantern's picture
        veils[top:bottom, left:right] = True

        def make(cell: Cell) -> tuple[Picture, Rect]:
            at = cell[1] - patch.top, cell[0] - patch.left
            holes = patch.lit.item(at) if veils[at] else None
            symbols, caps = self._symbols(cell), patch.caps.item(at)
            tile = dark_tile(symbols, look.cap, caps, side, look.memory, holes)
            part = Rect(*(n / canvas.scale for n in (tile.left, tile.top, *tile.size)))
            return tile, part.moved(*grid.rect(*cell)[:2])

        shown = self._drawn & (patch.lit != WHOLE)
        shown[[0, -1]] = shown[:, [0, -1]] = False  # the patch's rim is only there as a neighbour
        codes = self._codes(shown, 2 * patch.lit + veils)
        mosaic.draw(canvas, (self._style, grid, side), codes, make)

    def draw_trim(self, canvas: Canvas, grid: Grid) -> None:
        """Black out the light that falls on the void, and soften the edges of what is seen."""
        patch, (left, top, right, bottom) = self.patch, self.lit_box
        for y in range(top, bottom):
            x = left
            for is_drawn, run in groupby(self._drawn[y, left:right].tolist()):
                length, cell = len(list(run)), grid.rect(x + patch.left, y + patch.top)
                if not is_drawn:
                    canvas.fill(cell._replace(w=cell.w * length), "void")
                x += length
        lit, bare = patch.lit == WHOLE, patch.floor | patch.faces
        unknown = (patch.cells == ROCK) & (patch.caps == 0)
        shade = "#" + bytes(2 * channel // 5 for channel in self.look.memory).hex()
        for move, step in STEPS.items():
            own = patch.floor if step[1] else bare
            for edge, colour, alpha in (
                (own & lit & beside(own & ~lit, *step), shade, 0.8),
                (own & beside(unknown, *step), "void", 0.8),
            ):
                for x, y in cells_of(edge):
                    cell, angle = grid.rect(x + patch.left, y + patch.top), HEADINGS[move] - 90
                    canvas.sprite("dungeon-edge", cell, colour, angle=angle, alpha=alpha)
        angles = dict(enumerate((HEADINGS[move] for move in STEPS), start=1)) | {DRAWN: 0}
        for x, y in cells_of(patch.footprints > 0):
            cell = grid.rect(x + patch.left, y + patch.top).inset(grid.cell_w * 0.18)
            angle = angles[patch.footprints.item(y, x)]
            canvas.sprite("footprints", cell, angle=angle, alpha=0.55 if lit[y, x] else 0.25)

    def _codes(self, cells: Mask, light: Thirds | int) -> dict[Cell, int]:
        """A cache key for each cell's tile: one number for all that the tile depends on."""
        patch = self.patch
        codes = patch.floor + 2 * patch.faces + 4 * self._under_face + (patch.caps << 3)
        ys, xs = np.nonzero(cells)
        places = zip((xs + patch.left).tolist(), (ys + patch.top).tolist(), strict=True)
        return dict(zip(places, (codes + (light << 12))[cells].tolist(), strict=True))

    def _symbols(self, cell: Cell) -> tuple[str, ...]:
        patch = self.patch
        x, y = cell[0] - patch.left, cell[1] - patch.top
        if patch.floor.item(y, x):
            return floor_symbols(self.look, *cell, self._under_face.item(y, x))
        if not patch.faces.item(y, x):
            return ()
        from_door = min((apart(cell, d) for d in self.doors if d[1] == cell[1]), default=_FAR)
        return wall_symbols(self.look, *cell, from_door)
