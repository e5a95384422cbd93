"""Terrain, and the camera that looks at a map too large for the window."""

from math import ceil, floor
from zlib import crc32

from PIL import Image

from components.scene import Scene
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.drawing.picture import Picture
from game.ui.drawing.picture_cache import picture_cache

SMALLEST_TILE = 16  # under this, terrain is one picture of plain colours
_CLOSE_UPS = (24, 36, 56, 84)  # few sizes, because each is rasterised anew
_LARGEST_CELL = 132
_PLAIN = {"L": "88B968", "V": "5D3C47", "D": "E0B874", "W": "437859"}


class Camera:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.zoom = 0  # 0 shows the whole map, and each step up is the next of `_CLOSE_UPS`
        self.centre = width / 2, height / 2  # in cells
        self._sizes: list[float] = [1]

    def look(self, canvas: Canvas, room: Rect) -> tuple[Grid, Rect]:
        """Where the cells lie, and the part of `room` that they cover."""
        whole = min(_LARGEST_CELL, room.w / self.width, room.h / self.height)
        closer = [canvas.snap(size) for size in _CLOSE_UPS if size > whole * 1.15]
        self._sizes = [canvas.snap(whole) if whole >= SMALLEST_TILE else whole, *closer]
        self.zoom = min(self.zoom, len(closer))
        cell = self._sizes[self.zoom]
        w, h = min(room.w, cell * self.width), min(room.h, cell * self.height)
        bed = Rect(canvas.snap(room.cx - w / 2), canvas.snap(room.cy - h / 2), w, h)
        x = max(w / 2 / cell, min(self.width - w / 2 / cell, self.centre[0]))
        y = max(h / 2 / cell, min(self.height - h / 2 / cell, self.centre[1]))
        self.centre = x, y
        return Grid(bed.cx - x * cell, bed.cy - y * cell, cell, cell), bed

    @property
    def can_zoom(self) -> bool:
        return len(self._sizes) > 1

    def zoom_by(self, steps: int) -> None:
        self.zoom = max(0, min(len(self._sizes) - 1, self.zoom + steps))

    def cycle_zoom(self) -> None:
        self.zoom = (self.zoom + 1) % len(self._sizes)

    def pan(self, columns: float, rows: float) -> None:
        self.centre = self.centre[0] + columns, self.centre[1] + rows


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
