"""What the canvas hands to a painter. Every length here is in physical pixels."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from PIL import Image

Rgba = tuple[int, int, int, int]
Area = tuple[int, int, int, int]  # x, y, width, height


@dataclass(eq=False, slots=True)
class Picture:
    """`left` and `top` place the image relative to the box that it was made for."""

    image: Image.Image
    left: int = 0
    top: int = 0
    version: int = 0  # rises when the image is replaced by another of its size
    is_flat: bool = False  # it is one colour along any side that gets stretched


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
