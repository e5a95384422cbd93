"""The level itself: terrain, light and pieces, under a camera that follows the player."""

import math
from typing import TYPE_CHECKING

from components.dungeon import DRAWN, PILLAR
from components.grid import DIRECTIONS
from components.scene import Scene
from game.ui.animator import Shown
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.views.dungeon.lantern import Lantern
from game.ui.views.dungeon.terrain import Patch, cut_patch, draw_fog_edges, draw_surfaces
from game.ui.views.dungeon.things import THINGS
from levels.dungeon.layout import cells_of

if TYPE_CHECKING:
    from game.ui.app import App

CELL = 48
HEADINGS = {"up": 0, "down": 180, "left": 270, "right": 90}
_STRIDE = 3  # the patch moves this many cells at a time, so that most steps can keep its layer
_RESTLESS = 2.0  # seconds after the last input in which the torch breathes and ghosts bob
_SIZES = {"player": 1.36, "ghost": 1.3, "locked door": 1.16, "open door": 1.16}


class Stage:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.grid = Grid(0, 0, CELL, CELL)
        self.faces_left = False
        self._cut: tuple[Scene, tuple[int, ...], Patch, Lantern] | None = None

    def draw(self, canvas: Canvas, rect: Rect, scene: Scene, pieces: list[Shown]) -> None:
        cell = canvas.snap(CELL)
        player = next(piece for piece in pieces if piece.sprite == "player")
        corner = (rect.cx - (player.x + 0.5) * cell, rect.cy - (player.y + 0.5) * cell)
        offset = (
            round(corner[0] * canvas.scale) / canvas.scale,
            round(corner[1] * canvas.scale) / canvas.scale,
        )
        self.grid, home = Grid(*offset, cell, cell), Grid(0, 0, cell, cell)
        patch, lantern = self._patch(scene, rect)
        known = patch.left, patch.top, patch.cells.tobytes()
        lit = known, patch.lit.tobytes()

        def over_the_light() -> None:
            draw_fog_edges(canvas, home, patch)
            _draw_footprints(canvas, home, patch)

        canvas.backdrop("void", lambda: canvas.fill(canvas.area, "void"))
        with canvas.clipped(rect):
            canvas.layer("seen", known, lambda: draw_surfaces(canvas, home, patch, "seen"), offset)
            canvas.layer("lit", lit, lambda: draw_surfaces(canvas, home, patch, "lit"), offset)
            lantern.draw(canvas, self.grid, player.x, player.y)
            canvas.layer("fog", (lit, patch.footprints.tobytes()), over_the_light, offset)
            torch = Rect.around(rect.cx + (-10 if self.faces_left else 10), rect.cy - 10, cell * 7)
            canvas.sprite("torch-glow", torch, zoom=1 + 0.03 * self._sway(1.4), soft=True)
            pillars = [
                Shown(0, x + patch.left, y + patch.top, "pillar")
                for x, y in cells_of(patch.cells == PILLAR)
            ]
            for piece in sorted(pillars + pieces, key=lambda piece: piece.y):
                self._draw_piece(canvas, piece, patch)

    def _patch(self, scene: Scene, rect: Rect) -> tuple[Patch, Lantern]:
        x, y = scene.facts["position"]
        across, down = (math.ceil(length / CELL / 2) + 2 for length in (rect.w, rect.h))
        left, top = x // _STRIDE * _STRIDE - across, y // _STRIDE * _STRIDE - down
        window = left, top, 2 * across + _STRIDE, 2 * down + _STRIDE
        if not self._cut or self._cut[0] is not scene or self._cut[1] != window:
            patch = cut_patch(scene, *window)
            self._cut = scene, window, patch, Lantern(patch)
        return self._cut[2:]

    def _sway(self, period: float) -> float:
        """A sine that dies away after the last input, so that an idle window draws nothing."""
        now = self.app.clock()
        left = self.app.last_input_at + _RESTLESS - now
        if left <= 0 or self.app.reduced_motion:
            return 0
        self.app.wake(1 / 30)
        return math.sin(math.tau * now / period) * min(1, 2 * left)

    def _draw_piece(self, canvas: Canvas, piece: Shown, patch: Patch) -> None:
        x, y = round(piece.x) - patch.left, round(piece.y) - patch.top
        if not (0 <= y < patch.lit.shape[0] and 0 <= x < patch.lit.shape[1]):
            return
        cell = self.grid.rect(piece.x, piece.y)
        size = cell.w * (1 if piece.sprite == "pillar" else _SIZES.get(piece.sprite, 0.84))
        rect = Rect.around(cell.cx, min(cell.cy, cell.bottom - size / 2), size)
        if piece.sprite == "ghost":
            rect = rect.moved(0, 3 * self._sway(1.8))
        flip = -1 if piece.sprite == "player" and self.faces_left else 1
        canvas.sprite(
            THINGS[piece.sprite].sprite if piece.sprite in THINGS else piece.sprite,
            rect,
            zoom=(flip * piece.zoom, piece.zoom),
            alpha=piece.alpha,
            effect="" if patch.lit[y, x] or piece.sprite in ("ghost", "player") else "remembered",
        )


def _draw_footprints(canvas: Canvas, grid: Grid, patch: Patch) -> None:
    headings = [HEADINGS[direction] for direction in DIRECTIONS]
    for x, y in cells_of(patch.footprints > 0):
        code, cell = int(patch.footprints[y, x]), grid.rect(x + patch.left, y + patch.top)
        angle, alpha = 0 if code == DRAWN else headings[code - 1], 0.55 if patch.lit[y, x] else 0.25
        canvas.sprite("footprints", cell.inset(cell.w * 0.18), angle=angle, alpha=alpha)
