"""The cells themselves. A *look* is a character for each cell, which names its sprite."""

from collections.abc import Callable
from functools import lru_cache, partial

from PIL import Image

from components.mines import Minefield
from components.scene import Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.drawing.sprites import symbol_picture
from game.ui.widgets.camera import Camera

BED = "#181026"
SPRITES = {
    "#": "mines-covered",
    "F": "mines-flagged",
    "?": "mines-questioned",
    "S": "mines-start",
    "*": "mines-buried",
    "M": "mines-found",
    "X": "mines-fatal",
    "0": "mines-open",
    **{str(n): f"mines-{n}" for n in range(1, 9)},
}
_CHUNK = 16  # cells each way: a move redraws only the chunks that it changes
_UNOPENED = str.maketrans("012345678", "abcdefghi")  # numbers that only the ending revealed
_MISFLAGGED = str.maketrans("012345678", "jklmnopqr")
_PLAIN = str.maketrans("abcdefghijklmnopqr", "012345678" * 2)

Decorate = Callable[[Rect, int], object]


def look_of(scene: Scene) -> str:
    field: Minefield = scene.detail
    marks, truth = field.sight.marks, field.truth
    if truth is None:
        if field.start is not None and marks[field.start] == "#":
            return f"{marks[: field.start]}S{marks[field.start + 1 :]}"
        return marks
    if scene.status == "won":
        return truth.replace("*", "M")
    unopened = truth.translate(_UNOPENED)
    flagged = truth.translate(_MISFLAGGED).replace("*", "M")
    look = [
        mark if mark.isdigit() else if_flagged if mark == "F" else otherwise
        for mark, if_flagged, otherwise in zip(marks, flagged, unopened, strict=True)
    ]
    for cell in field.review.fatal if field.review else ():
        look[cell] = "X"
    return "".join(look)


def draw_tile(
    canvas: Canvas, rect: Rect, tile: str, is_odd: bool = False, alpha: float = 1, zoom: float = 1
) -> None:
    sprite = "mines-covered-b" if tile == "#" and is_odd else SPRITES[tile.translate(_PLAIN)]
    is_unopened = "a" <= tile <= "i"
    canvas.sprite(sprite, rect, "#C8BCD4" if is_unopened else "white", alpha=alpha, zoom=zoom)
    if tile >= "j":
        canvas.sprite("mines-wrong", rect, alpha=alpha, zoom=zoom)


def draw_tiles(canvas: Canvas, camera: Camera, look: str) -> None:
    if not camera.is_readable:
        side = round(camera.side * canvas.scale)
        make = partial(_overview, look, camera.columns, side)
        return canvas.image("mines overview", (look, side), make, camera.window)

    def draw(rect: Rect, cell: int) -> None:
        draw_tile(canvas, rect, look[cell], sum(divmod(cell, camera.columns)) % 2 == 1)

    canvas.preload((*SPRITES.values(), "mines-wrong"), camera.rect(0))
    draw_in_chunks(canvas, camera, "tiles", (look,), draw)


def draw_in_chunks(
    canvas: Canvas, camera: Camera, name: str, keys: tuple[str, ...], draw: Decorate
) -> None:
    """Draw the cells in view as cached layers, redrawing a chunk when its `keys` change."""
    width, grid = camera.columns, Grid(0, 0, camera.side, camera.side)

    def draw_chunk(columns: range, rows: range) -> None:
        for y in rows:
            for x in columns:
                draw(grid.rect(x, y), y * width + x)

    across, down = camera.visible()
    for top in range(down.start // _CHUNK * _CHUNK, down.stop, _CHUNK):
        rows = range(top, min(camera.rows, top + _CHUNK))
        for left in range(across.start // _CHUNK * _CHUNK, across.stop, _CHUNK):
            columns = range(left, min(width, left + _CHUNK))
            spans = [slice(y * width + left, y * width + columns.stop) for y in rows]
            key = camera.side, *(text[span] for text in keys for span in spans)
            chunk = partial(draw_chunk, columns, rows)
            canvas.layer(("mines", name, left, top), key, chunk, camera.grid[:2])


def _overview(look: str, width: int, side: int) -> Image.Image:
    """The whole board as one image, for when its cells are too small to read."""
    rows = (look[first : first + width] for first in range(0, len(look), width))
    pixels = b"".join(_overview_row(row, side) for row in rows)
    return Image.frombytes("RGBA", (width * side, len(look) // width * side), pixels)


@lru_cache(maxsize=128)
def _overview_row(row: str, side: int) -> bytes:
    tiles = [_scan_lines(tile, side) for tile in row]
    return b"".join(b"".join(lines) for lines in zip(*tiles, strict=True))


@lru_cache(maxsize=64)
def _scan_lines(tile: str, side: int) -> list[bytes]:
    image = Image.new("RGB", (side, side), BED)
    for sprite in (SPRITES[tile.translate(_PLAIN)], *["mines-wrong"] * (tile >= "j")):
        picture = symbol_picture(sprite, side, side)
        image.paste(picture.image, (picture.left, picture.top), picture.image)
    pixels = image.convert("RGBA").tobytes()
    return [pixels[4 * side * y : 4 * side * (y + 1)] for y in range(side)]
