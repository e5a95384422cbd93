"""The level itself: terrain, light and pieces."""

import math
from collections.abc import Callable

from components.dungeon import HAZARDS, PILLAR, Sight
from components.dungeon_expedition import WARDEN_LETTERS
from components.scene import Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.animator import Shown
from game.ui.views.dungeon.lantern import lantern_picture
from game.ui.views.dungeon.mosaic import Mosaic
from game.ui.views.dungeon.patch import cut_patch
from game.ui.views.dungeon.regions import Look
from game.ui.views.dungeon.terrain import Terrain
from game.ui.views.dungeon.things import DOORS, GHOSTS, THINGS, look_of, topic_of
from game.ui.views.dungeon.tiles import preload_tiles
from game.ui.widgets.frames import Frames
from levels.dungeon.layout import cells_of

ACTORS = ("player", "rival", *GHOSTS)
_EVER_BRIGHT = (*ACTORS, "open door", "ward stone", "snare", "key")
_HARMLESS = ("dazed", "beaten")
_ROWS = 14  # on the screen, so that the lantern's whole reach shows
_RESTLESS = 2.0  # seconds after the last input in which the torch breathes and ghosts bob
_USUAL_SIZE = 0.86  # of a cell
_SPREAD = 0.6  # of a cell, from the first to the last of the ghosts that share it
_SIZES = {
    **dict.fromkeys(ACTORS, 1.3),
    **dict.fromkeys(DOORS, 1.16),
    **dict.fromkeys(("pillar", "open gate", "shut gate", "salt ring", "snare"), 1.0),
    **dict.fromkeys(("pedlar", "shrine", "ward stone", "broken stone"), 1.2),
    **dict.fromkeys(WARDEN_LETTERS, 1.8),
}


def centred_grid(canvas: Canvas, rect: Rect, scene: Scene, player: tuple[float, float]) -> Grid:
    """The grid that puts the player in the middle of `rect`."""
    cell = canvas.snap(max(32, min(48, rect.h / _ROWS)))
    corner = rect.cx - (player[0] + 0.5) * cell, rect.cy - (player[1] + 0.5) * cell
    x, y = (round(length * canvas.scale) / canvas.scale for length in corner)
    return Grid(x, y, cell, cell)


class Stage:
    def __init__(self, app: Frames) -> None:
        self.app = app
        self.grid = Grid(0, 0, 1, 1)
        self._faces_left = False
        self._lit, self._dark = Mosaic(), Mosaic()
        self._cut: tuple[Scene, tuple[int, ...], Terrain] | None = None

    def draw(
        self,
        canvas: Canvas,
        rect: Rect,
        grid: Grid,
        scene: Scene,
        pieces: list[Shown],
        marks: Callable[[], None],
    ) -> None:
        """Draw the level in `rect`. `marks` draws what lies on the floor, under the pieces."""
        sight: Sight = scene.detail
        self._faces_left = sight.heading[0] < 0 or (self._faces_left and not sight.heading[0])
        cell, offset = grid.cell_w, (grid.x, grid.y)
        player = next(piece for piece in pieces if piece.sprite == "player")
        self.grid, home = grid, Grid(0, 0, cell, cell)
        terrain = self._terrain(scene, rect, cell)
        canvas.idle_tasks.add(_preload, canvas, terrain.look, cell)
        with canvas.clipped(rect):
            canvas.layer("lit", terrain, lambda: terrain.draw_lit(canvas, home, self._lit), offset)
            self._draw_light(canvas, rect, terrain, sight.lantern, grid.rect(player.x, player.y))
            canvas.layer(
                "dark", terrain, lambda: terrain.draw_dark(canvas, home, self._dark), offset
            )
            canvas.layer("trim", terrain, lambda: terrain.draw_trim(canvas, home), offset)
            marks()
            patch = terrain.patch
            pillars = [
                Shown(0, x + patch.left, y + patch.top, "pillar")
                for x, y in cells_of(patch.cells == PILLAR)
            ]
            for piece in sorted(pillars + side_by_side(pieces), key=_depth):
                self._draw_piece(canvas, piece, terrain, scene)

    def _terrain(self, scene: Scene, rect: Rect, cell: float) -> Terrain:
        x, y = scene.facts["position"]
        middle = self.grid.cell_at(rect.cx, rect.cy)
        x, y = (x, y) if max(abs(x - middle[0]), abs(y - middle[1])) <= 1 else middle
        across, down = (math.ceil(length / cell / 2) + 2 for length in (rect.w, rect.h))
        left, top = x - across, y - down
        window = left, top, 2 * across + 1, 2 * down + 1
        if not self._cut or self._cut[0] is not scene or self._cut[1] != window:
            doors = [(piece.x, piece.y) for piece in scene.pieces if piece.sprite in DOORS]
            self._cut = scene, window, Terrain(cut_patch(scene, *window), look_of(scene), doors)
        return self._cut[2]

    def _draw_light(
        self, canvas: Canvas, rect: Rect, terrain: Terrain, radius: int, lamp: Rect
    ) -> None:
        (left, top, right, bottom), cell = terrain.lit_box, self.grid.cell_w
        corner = self.grid.rect(left + terrain.patch.left, top + terrain.patch.top)
        x, y = max(rect.x, corner.x), max(rect.y, corner.y)
        end_x = min(rect.right, corner.x + (right - left) * cell)
        end_y = min(rect.bottom, corner.y + (bottom - top) * cell)
        farthest = max(lamp.cx - x, end_x - lamp.cx, lamp.cy - y, end_y - lamp.cy) / cell
        reach = 3 * math.ceil((1.04 * farthest + 0.3) / 3)
        light = lantern_picture(terrain.look.glow, terrain.look.dusk, radius, reach)
        side = 2 * reach * cell * (1 + 0.03 * self._sway(1.4))
        torch = lamp.cx + cell * (-0.2 if self._faces_left else 0.2)
        with canvas.clipped(Rect(x, y, end_x - x, end_y - y)):
            canvas.picture(light, Rect.around(torch, lamp.cy, side))

    def _sway(self, period: float) -> float:
        """A sine wave for bobbing and flicker, which dies away so that an idle window rests."""
        now = self.app.clock()
        left = self.app.last_input_at + _RESTLESS - now
        if left <= 0 or self.app.reduced_motion:
            return 0
        self.app.wake(1 / 30)
        return math.sin(math.tau * now / period) * min(1, 2 * left)

    def _draw_piece(self, canvas: Canvas, piece: Shown, terrain: Terrain, scene: Scene) -> None:
        patch, name = terrain.patch, piece.sprite
        x, y = round(piece.x) - patch.left, round(piece.y) - patch.top
        if not (0 <= y < patch.lit.shape[0] and 0 <= x < patch.lit.shape[1]):
            return
        cell, alpha = self.grid.rect(piece.x, piece.y), piece.alpha
        size = cell.w * _SIZES.get(name, _USUAL_SIZE)
        rect = Rect.around(cell.cx, min(cell.cy, cell.bottom - size / 2), size)
        is_dazed = name in GHOSTS and scene.detail.states.get(piece.id, "").startswith(_HARMLESS)
        if name in GHOSTS:
            rect = rect.moved(0, 3 * self._sway(1.8))
            hides_a_door = (round(piece.x), round(piece.y)) in terrain.doors
            alpha *= 0.4 if hides_a_door else 0.55 if is_dazed else 1
        flip = -1 if name == "player" and self._faces_left else 1
        canvas.sprite(
            terrain.look.pillar if name == "pillar" else topic_of(scene, name).sprite,
            rect,
            zoom=(flip * piece.zoom, piece.zoom),
            alpha=alpha,
            effect="" if patch.lit[y, x] else _out_of_the_light(name),
        )
        if is_dazed:
            canvas.sprite("dungeon-stars", rect)


def side_by_side(pieces: list[Shown]) -> list[Shown]:
    """The pieces, with ghosts that share a cell moved apart so that none hides another."""
    crowds: dict[tuple[float, float], list[int]] = {}
    for index, piece in enumerate(pieces):
        if piece.sprite in GHOSTS:
            crowds.setdefault((piece.x, piece.y), []).append(index)
    spread = list(pieces)
    for (x, _), crowd in crowds.items():
        for place, index in enumerate(crowd if len(crowd) > 1 else ()):
            spread[index] = pieces[index]._replace(x=x + _SPREAD * (place / (len(crowd) - 1) - 0.5))
    return spread


def _depth(piece: Shown) -> tuple[float, bool, bool]:
    return piece.y, piece.sprite in ACTORS, piece.sprite == "player"


def _out_of_the_light(name: str) -> str:
    """The sprite effect for a remembered piece. Hazards keep their colour, unlike loot."""
    return "" if name in _EVER_BRIGHT else "remembered-hazard" if name in HAZARDS else "remembered"


def _preload(canvas: Canvas, look: Look, cell: float) -> None:
    """Prepare every tile and sprite in idle time, so that opening a door does not stall."""
    preload_tiles(canvas.idle_tasks, look, round(cell * canvas.scale))
    canvas.preload(["dungeon-danger"], Rect.around(0, 0, cell))
    sprites = {name: topic.sprite for name, topic in THINGS.items()} | {"pillar": look.pillar}
    for name, sprite in sprites.items():
        rect = Rect.around(0, 0, cell * _SIZES.get(name, _USUAL_SIZE))
        for effect in dict.fromkeys(("", _out_of_the_light(name))):
            canvas.preload([sprite], rect, effect)
