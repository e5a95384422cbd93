"""The level from above: the minimap, the large map, and the routes of the end screen."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from components.dungeon import FLOOR, Chart, Sight
from components.scene import Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY
from game.ui.drawing.geometry import Grid, Rect
from game.ui.views.dungeon.things import DOORS, GHOSTS, topic_of

_PLACES = ("pedlar", "shrine", "chest", "spring", "ward stone", "snare")
_LANDMARKS = ("key", *DOORS, *GHOSTS, *_PLACES)
_MAP_COLOURS = bytes.fromhex("0C0916 56649C EAB060")
_CHART_COLOURS = bytes.fromhex("0C0916 343C68 FFB840")
_MOST_CHARTS = 12


def draw_map(canvas: Canvas, well: Rect, scene: Scene, is_large: bool) -> Grid:
    """Draw a map of what has been seen, zoomed to fill `rect`. Returns its grid of cells."""
    sight: Sight = scene.detail
    shape = scene.height, scene.width
    floor = np.frombuffer(sight.terrain, dtype=np.uint8).reshape(shape) == FLOOR
    known = floor.copy()
    for door in (piece for piece in scene.pieces if piece.sprite in DOORS):
        known[door.y, door.x] = True
    rows, columns = (np.flatnonzero(known.any(axis=axis)) for axis in (1, 0))
    top, left = int(rows[0]), int(columns[0])
    height, width = int(rows[-1]) + 1 - top, int(columns[-1]) + 1 - left
    cell = min((well.w - 14) / width, (well.h - 14) / height, 24 if is_large else 9)
    whole = Rect.around(well.cx, well.cy, cell * width, cell * height)

    def shades() -> Image.Image:
        lit = np.frombuffer(sight.lit, dtype=np.uint8).reshape(shape)
        part = (floor * (1 + lit))[top : top + height, left : left + width]
        # Always as large as the well, so that one texture serves every move.
        image = Image.new("RGBA", canvas.pixels_of(well))
        corner = canvas.pixels_of(Rect(0, 0, whole.x - well.x, whole.y - well.y))
        image.paste(_image(part, _MAP_COLOURS, canvas.pixels_of(whole)), corner)
        return image

    canvas.box(well, "void", 8)
    canvas.image(f"map {is_large}", (sight.terrain, sight.lit, well), shades, well)
    grid = Grid(whole.x - left * cell, whole.y - top * cell, cell, cell)
    for piece in sorted(scene.pieces, key=lambda p: (p.sprite == "player", p.sprite in DOORS)):
        at, side = grid.rect(piece.x, piece.y), 24 if is_large else 14
        if piece.sprite == "player" and not is_large:
            canvas.box(Rect.around(at.cx, at.cy, 10), "white", 5, "ink")
        elif piece.sprite in _LANDMARKS or (is_large and (cell >= 3 or piece.sprite == "player")):
            canvas.sprite(topic_of(scene, piece.sprite).sprite, Rect.around(at.cx, at.cy, side))
    return grid


def draw_charts(canvas: Canvas, rect: Rect, charts: tuple[Chart, ...], has_won: bool) -> None:
    """Draw a small map of the route taken on each level, for the last dozen at most."""
    charts = charts[-_MOST_CHARTS:]
    rows = 2 if len(charts) > 5 and rect.h > 110 else 1
    columns = math.ceil(len(charts) / rows)
    rect = Rect.around(rect.cx, rect.cy, min(rect.w, columns * rect.h / rows * 1.8), rect.h)
    wells = [well for row in rect.rows(rows, 6) for well in row.columns(columns, 6)]
    for index, (chart, well) in enumerate(zip(charts, wells, strict=False)):
        canvas.box(well, "void", 8)
        cell = min((well.w - 8) / chart.width, (well.h - 8) / chart.height)
        whole = Rect.around(well.cx, well.cy, cell * chart.width, cell * chart.height)
        _draw_chart(canvas, f"chart {index}", whole, chart)
        end = Grid(whole.x, whole.y, cell, cell).rect(*chart.end)
        fell = chart is charts[-1] and not has_won
        canvas.sprite(
            "bones" if fell else "door-open", Rect.around(end.cx, end.cy, 20 if fell else 10)
        )
        canvas.box(Rect(well.x, well.y, 22, 16), "ink", 6, alpha=0.8)
        canvas.text(str(chart.level), well.x + 11, well.y + 8, KEY, "cream", "centre")


def _draw_chart(canvas: Canvas, name: str, rect: Rect, chart: Chart) -> None:
    def shades() -> Image.Image:
        seen, walked = (
            np.unpackbits(np.frombuffer(mask, np.uint8), count=chart.width * chart.height)
            for mask in (chart.seen, chart.walked)
        )
        cells = np.maximum(seen, 2 * walked).reshape(chart.height, chart.width)
        zoom = max(1, 400 // max(cells.shape))
        image = _image(cells, _CHART_COLOURS, (chart.width * zoom, chart.height * zoom))
        return image.resize(canvas.pixels_of(rect), Image.Resampling.BOX)

    canvas.image(name, (chart, rect), shades, rect)


def _image(shades: NDArray[np.uint8], colours: bytes, pixels: tuple[int, int]) -> Image.Image:
    image = Image.frombytes("P", (shades.shape[1], shades.shape[0]), shades.tobytes())
    image.putpalette(colours)
    return image.resize(pixels, Image.Resampling.NEAREST).convert("RGBA")
