"""SVG symbols from assets/sprites, rasterised at the size that they are drawn.

Ids are shared by all the files, so a symbol may use another file's symbols and gradients.
"""

import re
from functools import cache, lru_cache

import resvg_py

import assets
from game.ui.drawing.baked import baked
from game.ui.drawing.fonts import font_files
from game.ui.drawing.picture import Picture
from game.ui.drawing.picture_cache import picture_cache

_DEFINITION = re.compile(
    r'<(symbol|linearGradient|radialGradient|filter|clipPath|pattern|mask) id="([^"]+)"'
    r"(?:[^<]++|<(?!/\1>))*+</\1>"
)
_REFERENCE = re.compile(r'(?:url\(|href=")#([^)"]+)')
_WIDEST_MARGIN = 96
_LARGE = 20_000  # pixels: worth a file on disk, and too many to keep decoded
_HUGE = 100_000


@cache
def definitions() -> dict[str, str]:
    files = sorted((assets.FOLDER / "sprites").glob("*.svg"))
    return {m[2]: m[0] for file in files for m in _DEFINITION.finditer(file.read_text("utf-8"))}


@picture_cache(600)
def symbol_picture(
    name: str, width: int, height: int, effect: str = "", corner: int = 0
) -> Picture:
    """Rasterise an SVG symbol at this size.

    One with overflow="visible" fits the box and may spill. Any other is cropped to it. `effect`
    names a filter, and `corner` rounds the top two corners of a cropped symbol.
    """
    opening, _, body = definitions()[name].partition(">")
    spills = 'overflow="visible"' in opening
    margin = min(max(width, height) // 2, _WIDEST_MARGIN * max(1, width // 400)) if spills else 0
    view_box = opening.partition('viewBox="')[2].partition('"')[0]
    drawing = (
        f'<svg x="{margin}" y="{margin}" width="{width}" height="{height}" viewBox="{view_box}" '
        f'overflow="visible" preserveAspectRatio="xMidYMid {"meet" if spills else "slice"}">'
        f"{body.removesuffix('</symbol>')}</svg>"
    )
    if effect:
        drawing = f'<g filter="url(#{effect})">{drawing}</g>'
    if corner:
        shape = f'<rect width="{width}" height="{height + corner}" rx="{corner}"/>'
        drawing = (
            f'<clipPath id="corner">{shape}</clipPath><g clip-path="url(#corner)">{drawing}</g>'
        )
    picture = rasterise(drawing, width + 2 * margin, height + 2 * margin)
    if not spills:
        return picture
    image = picture.image
    used = image.getbbox() or (0, 0, *image.size)
    return Picture(image.crop(used), used[0] - margin, used[1] - margin)


@picture_cache(64)
def turned(picture: Picture, degrees: int) -> Picture:
    """The picture turned clockwise by right angles, so that it is still drawn pixel for pixel."""
    return Picture(picture.image.rotate(-degrees, expand=True))


def rasterise(drawing: str, width: int, height: int) -> Picture:
    """Turn SVG markup into a picture. `currentColor` is white, so that a tint sets it."""
    defined = "".join(_needed_by(drawing, {}).values())
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" color="#FFF" '
        f'stroke-linejoin="round" stroke-linecap="round"><defs>{defined}</defs>{drawing}</svg>'
    )
    if width * height >= _LARGE:
        return baked(document, _render_huge if width * height >= _HUGE else _render)
    return Picture(Picture(_render(document)).image.copy())


def _render(document: str) -> bytes:
    fonts = font_files() if "<text" in document else None
    return bytes(
        resvg_py.svg_to_bytes(svg_string=document, skip_system_fonts=True, font_files=fonts)
    )


# These outlast a change of game: as PNG they are small, and a large menu takes seconds to make.
_render_huge = lru_cache(maxsize=48)(_render)


def _needed_by(drawing: str, found: dict[str, str]) -> dict[str, str]:
    for name in _REFERENCE.findall(drawing):
        if name not in found and f'id="{name}"' not in drawing:
            found[name] = definitions()[name]
            _needed_by(found[name], found)
    return found
