"""What the canvas hands to a painter. Every length here is in physical pixels."""

import io
from collections.abc import Hashable
from dataclasses import dataclass, field

from PIL import Image
from PIL.PngImagePlugin import PngImageFile

Rgba = tuple[int, int, int, int]
Area = tuple[int, int, int, int]  # x, y, width, height
UNTINTED: Rgba = (255, 255, 255, 255)


class Picture:
    """Pixels to draw, held as an RGBA image, a PNG file or a mask of white."""

    __slots__ = ("__weakref__", "_decoded", "_pixels", "is_flat", "left", "size", "top", "version")

    def __init__(
        self, pixels: Image.Image | bytes, left: int = 0, top: int = 0, is_flat: bool = False
    ) -> None:
        self._pixels = pixels
        self._decoded: Image.Image | None = None
        self.size = self._opened().size
        self.left, self.top = left, top  # relative to the box that it was made for
        self.is_flat = is_flat  # it is one colour along any side that gets stretched
        self.version = 0

    @property
    def image(self) -> Image.Image:
        image, self._decoded = self._decoded or self._opened(), None
        if image.mode == "L":
            return Image.merge("RGBA", [*[Image.new("L", self.size, 255)] * 3, image])
        return image if image.mode == "RGBA" else image.convert("RGBA")

    def decode_ahead(self) -> None:
        """Decode it now, for the next use of `image` only."""
        image = self.image
        image.load()
        self._decoded = image

    def repaint(self, image: Image.Image) -> None:
        """Replace its pixels with an image of the same size."""
        self._pixels, self._decoded, self.version = image, None, self.version + 1

    def _opened(self) -> Image.Image:
        if isinstance(self._pixels, bytes):
            return PngImageFile(io.BytesIO(self._pixels))  # `Image.open` would import four formats
        return self._pixels


# A picture, its centre, its size, a tint and an angle in degrees clockwise.
Stamp = tuple[Picture, float, float, float, float, Rgba, float]


@dataclass(eq=False, slots=True)
class Batch:
    """Stamps that are drawn together. A named batch keeps its list until its `key` changes."""

    stamps: list[Stamp] = field(default_factory=list)
    name: Hashable = None
    key: Hashable = None
    offset: tuple[int, int] = (0, 0)
    clip: Area | None = None
    is_backdrop: bool = False  # it hides all before it, so a painter may keep it as one image


WHITE = Picture(Image.new("RGBA", (4, 4), "white"), is_flat=True)
