"""Text styles, and lines of text as white pictures. The faces are arcade's Liberation fonts."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game.ui.drawing.other_scripts import file_with
from game.ui.drawing.picture import Picture
from game.ui.drawing.picture_cache import picture_cache

FACES = ("Sans_Regular", "Sans_Bold", "Serif_Regular", "Serif_Bold", "Serif_Italic", "Mono_Bold")
FONT_FOLDER = "resources/system/fonts/ttf/Liberation"
_HALF_CAPITAL = 0.345  # of the size: a line is placed by the middle of its capitals


class Style(NamedTuple):
    face: str
    size: float
    tracking: float = 0  # tracked text is set in capitals

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)

    def scaled(self, scale: float) -> "Style":
        return self if scale == 1 else Style(self.face, self.size * scale, self.tracking * scale)


TITLE = Style("Serif_Bold", 32)
HEADING = Style("Serif_Bold", 23)
NAME = Style("Serif_Bold", 18)
TAGLINE = Style("Serif_Italic", 22)
SCORE = Style("Sans_Bold", 52)
FIGURE = Style("Sans_Bold", 28)
BUTTON = Style("Sans_Bold", 17)
STRONG = Style("Sans_Bold", 16)
KEY = Style("Sans_Bold", 12)
LABEL = Style("Sans_Bold", 12, 1.4)
BODY = Style("Sans_Regular", 16)
SMALL = Style("Sans_Regular", 14)
CODE = Style("Mono_Bold", 16)


@cache
def font_files() -> list[str]:
    package = find_spec("arcade")  # importing it would need a display
    assert package and package.submodule_search_locations
    folder = Path(package.submodule_search_locations[0], FONT_FOLDER)
    return [str(folder / f"Liberation_{face}.ttf") for face in FACES]


@lru_cache(maxsize=2048)
def text_width(text: str, style: Style) -> float:
    return sum([_advance(character, style) for character in _as_set(text, style)])


@picture_cache(400)
def text_picture(text: str, style: Style, squeeze: float = 1) -> Picture:
    """A white picture of one line of text, made narrower by a `squeeze` under 1.

    It is put together from cached glyphs, for speed. Its size is rounded up, so that lines can take
    each other's places in the atlas.
    """
    margin = round(style.size / 2)
    baseline, x = 3 * margin, float(margin)
    mask = Image.new("L", (int(text_width(text, style)) + 2 * margin + 1, 4 * margin + 1))
    for character in _as_set(text, style):
        if character != " ":
            glyph, left, top = _glyph(character, style)
            mask.paste(255, (round(x) + left, baseline + top), glyph)
        x += _advance(character, style)
    used = mask.getbbox() or (0, 0, 1, 1)
    top = used[1] - baseline + round(style.size * _HALF_CAPITAL)
    mask = mask.crop(used)
    if squeeze < 1:
        mask = mask.resize((round(mask.width * squeeze), mask.height), Image.Resampling.LANCZOS)
    width = _rounded_up(mask.width, 16 if mask.width < 128 else 48)
    mask = mask.crop((0, 0, width, _rounded_up(mask.height, 6)))
    return Picture(mask, round((used[0] - margin) * squeeze), top)


def _rounded_up(length: int, step: int) -> int:
    return -(-length // step) * step


@lru_cache(maxsize=1024)
def shortened(text: str, style: Style, width: float) -> str:
    if text_width(text, style) <= width:
        return text
    return text[: _fitting(text, style, width - text_width("\u2026", style))].rstrip() + "\u2026"


@lru_cache(maxsize=2048)
def wrapped(text: str, style: Style, width: float) -> tuple[str, ...]:
    lines = []
    for rest in text.split("\n"):
        while (fits := max(1, _fitting(rest, style, width))) < len(rest):
            space = rest.rfind(" ", 1, fits + 1)
            lines.append(rest[: space if space > 0 else fits])
            rest = rest[len(lines[-1]) :].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


def _fitting(text: str, style: Style, width: float) -> int:
    """How many characters of the text fit in `width`."""
    for count, character in enumerate(text):
        width -= text_width(character, style) if style.tracking else _advance(character, style)
        if width < 0:
            return count
    return len(text)


def _as_set(text: str, style: Style) -> str:
    return (text.upper() if style.tracking else text).replace("\n", " ")


@lru_cache(maxsize=4096)
def _advance(character: str, style: Style) -> float:
    return _font_for(character, style).getlength(character) + style.tracking


@lru_cache(maxsize=2048)
def _glyph(character: str, style: Style) -> tuple[Image.Image, int, int]:
    """A character's mask, and its offset from the pen on the baseline."""
    font = _font_for(character, style)
    left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, fill=255, font=font, anchor="ls")
    return mask, left, top


def _font_for(character: str, style: Style) -> ImageFont.FreeTypeFont:
    return _font(file_with(character, font_files()[FACES.index(style.face)]), style.size)


@lru_cache(maxsize=8)  # each maps its file anew, and its glyphs are kept without it
def _font(file: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, max(1, size), layout_engine=ImageFont.Layout.BASIC)
