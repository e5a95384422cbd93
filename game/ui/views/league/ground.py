"""Draws the terrain, as tiles or as one picture of a vast map."""

from math import ceil, floor
from zlib import crc32

from PIL import Image

from components.scene import Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.drawing.picture import Picture
from game.ui.drawing.picture_cache import picture_cache
from game.ui.widgets.camera import Zooms

SMALLEST_TILE = 16  # under this, terrain is one picture of plain colours
ZOOMS = Zooms((24, 36, 56, 84), largest_fit=132, readable=SMALLEST_TILE, least_gain=1.15)
_PLAIN = {"L": "88B968", "V": "5D3C47", "D": "E0B874", "W": "437859"}


def square_grid(canvas: Canvas, room: Rect, size: int) -> tuple[Grid, Rect]:
    """A grid of whole-pixel cells in the middle of `room`, and the square that it fills."""
    cell = canvas.snap(room.w / size)
    x, y = (canvas.snap(middle - cell * size / 2) for middle in (room.cx, room.cy))
    return Grid(x, y, cell, cell), Rect(x, y, cell * size, cell * size)


def draw_tiles(canvas: Canvas, scene: Scene, grid: Grid, bed: Rect) -> None:
    left, top = grid.cell_at(bed.x + 0.5, bed.y + 0.5)
    right, bottom = grid.cell_at(bed.right - 0.5, bed.bottom - 0.5)
    for y in range(max(0, top), min(scene.height, bottom + 1)):
        for x in range(max(0, left), min(scene.width, right + 1)):
            variant = (0, 0, 1, 1, 2)[crc32(f"{x} {y}".encode()) % 5]
            canvas.sprite(f"league-ground-{scene.board[y][x]}{variant}", grid.rect(x, y))


def draw_overview(canvas: Canvas, scene: Scene, bed: Rect) -> None:
    size = max(1, floor(bed.w * canvas.scale)), max(1, ceil(bed.h * canvas.scale))
    canvas.picture(_overview(scene.board, size), bed, "#9890A8")  # dimmed, for the tiny figures


@picture_cache(1)
def _overview(board: tuple[str, ...], size: tuple[int, int]) -> Picture:
    image = Image.frombytes("P", (len(board[0]), len(board)), "".join(board).encode())
    image.putpalette(bytes.fromhex("".join(_PLAIN.get(chr(n), "000000") for n in range(256))))
    return Picture(image.resize(size, Image.Resampling.NEAREST).convert("RGBA"))
