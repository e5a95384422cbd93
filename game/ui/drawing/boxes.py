"""Rounded boxes, baked small and cut so that the middle can stretch to any size."""

from math import ceil
from typing import NamedTuple

from PIL import Image

from game.ui.drawing.picture import Picture
from game.ui.drawing.picture_cache import picture_cache
from game.ui.drawing.sprites import rasterise

Cut = tuple[int, int, int, int]  # from and to in the baked box, then in the drawn one


class BoxLook(NamedTuple):
    fill: str = "none"
    radius: float = 0
    border: str = "none"
    border_width: float = 0
    lip: int = 0  # hangs below the box
    lip_colour: str = "none"
    shine: str = ""  # the fill's colour at the top; such a box is baked at its full height


@picture_cache(1024)
def box_parts(look: BoxLook, width: int, height: int) -> list[tuple[Picture, int, int, int, int]]:
    """The pieces that draw a box of this size: a picture, x, y, width and height for each."""
    corner = ceil(max(look.radius, look.border_width)) + 1
    across = _cuts(width, corner, corner)
    down = _cuts(height + look.lip, height if look.shine else corner, corner + look.lip)
    size = across[-1][1], down[-1][1]
    return [
        (picture, x0, y0, x1 - x0, y1 - y0)
        for left, right, x0, x1 in across
        for top, bottom, y0, y1 in down
        if (picture := _part(look, size, (left, top, right, bottom)))
    ]


def _cuts(length: int, head: int, tail: int) -> list[Cut]:
    if length <= head + tail + 2:
        return [(0, length, 0, length)]
    return [
        (0, head, 0, head),
        (head, head + 2, head, length - tail),
        (head + 2, head + 2 + tail, length - tail, length),
    ]


@picture_cache(2048)
def _part(look: BoxLook, size: tuple[int, int], area: tuple[int, int, int, int]) -> Picture | None:
    image = _baked(look, size).crop(area)
    return Picture(image, is_flat=True) if image.getbbox() else None


@picture_cache(32)
def _baked(look: BoxLook, size: tuple[int, int]) -> Image.Image:
    width, height, inset = size[0], size[1] - look.lip, look.border_width / 2
    radius = min(look.radius, width / 2, height / 2)
    drawing = (
        f'<linearGradient id="fill" x2="0" y2="1"><stop stop-color="{look.shine or look.fill}"/>'
        f'<stop offset="1" stop-color="{look.fill}"/></linearGradient>'
        f'<rect y="{look.lip}" width="{width}" height="{height}" rx="{radius}" '
        f'fill="{look.lip_colour if look.lip else "none"}"/>'
        f'<rect x="{inset}" y="{inset}" width="{max(0, width - 2 * inset)}" '
        f'height="{max(0, height - 2 * inset)}" rx="{max(0, radius - inset)}" '
        f'fill="{"url(#fill)" if look.shine else look.fill}" '
        f'stroke="{look.border}" stroke-width="{look.border_width}"/>'
    )
    return rasterise(drawing, *size).image
