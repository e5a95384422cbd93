"""Drawing in logical pixels. A frame is a list of batches, which a painter then shows."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

from PIL import Image

from components.words import shown
from game.ui.drawing import fonts
from game.ui.drawing.boxes import BoxLook, box_parts
from game.ui.drawing.fonts import BODY, Style
from game.ui.drawing.geometry import Rect
from game.ui.drawing.idle_tasks import IdleTasks
from game.ui.drawing.picture import WHITE, Batch, Picture, Rgba, Stamp
from game.ui.drawing.sprites import symbol_picture, turned
from game.ui.drawing.theme import hex_colour, rgb

Align = Literal["left", "centre", "right"]
LINE_SPACING = 1.35
WIDE, NARROW = (800, 600), (360, 640)  # the least room that each layout needs
_MOST_SQUEEZED = 0.78
_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LARGEST_PICTURE = 2000
_SOFT_PICTURE = 128


class Canvas:
    """Collects a frame's drawing. Colours are theme tokens or #RRGGBB; angles run clockwise."""

    def __init__(self, pixels: tuple[int, int], scale: float, theme: str) -> None:
        self.pixels, self.scale, self.theme = pixels, scale, theme
        self.area = Rect(0, 0, pixels[0] / scale, pixels[1] / scale)
        self.idle_tasks = IdleTasks()
        self._batches = [Batch()]
        self._layers: dict[Hashable, Batch] = {}
        self._images: dict[Hashable, tuple[Hashable, Picture]] = {}

    @property
    def compact(self) -> bool:
        """Whether the window is too narrow for three columns."""
        return self.area.w < 1100

    @property
    def narrow(self) -> bool:
        """Whether the window takes the upright layout, which is made for a thumb."""
        return self.area.w < WIDE[0] - 0.5

    def finish(self) -> list[Batch]:
        """End this frame and begin the next. Layers that it left out are forgotten."""
        batches, self._batches = self._batches, [Batch()]
        self._layers = {batch.name: batch for batch in batches if batch.name is not None}
        return [batch for batch in batches if batch.stamps]

    def snap(self, length: float) -> float:
        """Round a length down to whole physical pixels, so that tiles meet with no seam."""
        return max(1, int(length * self.scale + 1e-6)) / self.scale

    def pixels_of(self, rect: Rect) -> tuple[int, int]:
        """A rectangle's size in physical pixels."""
        return max(1, round(rect.w * self.scale)), max(1, round(rect.h * self.scale))

    def sprite(
        self,
        name: str,
        rect: Rect,
        tint: str = "white",
        *,
        alpha: float = 1,
        angle: float = 0,
        zoom: float | tuple[float, float] = 1,
        effect: str = "",
        corner: float = 0,
        soft: bool = False,
    ) -> None:
        """Draw the SVG symbol `name` in `rect`.

        Each size of `rect` is rasterised anew, so animate `zoom`. `soft` suits a large glow.
        """
        width, height = self.pixels_of(rect)
        cx, cy = round(rect.x * self.scale) + width / 2, round(rect.y * self.scale) + height / 2
        stretch = max(1, max(width, height) / (_SOFT_PICTURE if soft else _LARGEST_PICTURE))
        width, height = math.ceil(width / stretch), math.ceil(height / stretch)
        picture = symbol_picture(name, width, height, effect, round(corner * self.scale))
        zoom_x, zoom_y = zoom if isinstance(zoom, tuple) else (zoom, zoom)
        w, h = picture.size
        dx = (picture.left + (w - width) / 2) * zoom_x * stretch
        dy = (picture.top + (h - height) / 2) * zoom_y * stretch
        if angle:
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            dx, dy = dx * cos - dy * sin, dx * sin + dy * cos
            if zoom == 1 and not angle % 90:
                picture, angle = turned(picture, round(angle) % 360), 0
                w, h = picture.size
        w_drawn, h_drawn = w * zoom_x * stretch, h * zoom_y * stretch
        self._batches[-1].stamps.append(
            (picture, cx + dx, cy + dy, w_drawn, h_drawn, self._rgba(tint, alpha), angle)
        )

    def preload(self, names: Iterable[str], rect: Rect, effect: str = "") -> None:
        """Rasterise these sprites at this size between frames, before they are first drawn."""
        width, height = self.pixels_of(rect)
        for name in names if max(width, height) <= _LARGEST_PICTURE else ():
            self.idle_tasks.add(symbol_picture, name, width, height, effect, 0)

    def fill(self, rect: Rect, colour: str, alpha: float = 1) -> None:
        self.picture(WHITE, rect, colour, alpha)

    def picture(self, picture: Picture, rect: Rect, tint: str = "white", alpha: float = 1) -> None:
        self._batches[-1].stamps.append(self.stamp_of(picture, rect, tint, alpha))

    def stamp_of(
        self, picture: Picture, rect: Rect, tint: str = "white", alpha: float = 1
    ) -> Stamp:
        """The stamp that `picture` would draw, for a view to keep and `add` to later frames."""
        x, y, w, h = self._physical(rect)
        return picture, x + w / 2, y + h / 2, w, h, self._rgba(tint, alpha), 0

    def add(self, stamps: Iterable[Stamp]) -> None:
        self._batches[-1].stamps.extend(stamps)

    def image(self, name: str, key: Hashable, make: Callable[[], Image.Image], rect: Rect) -> None:
        """Draw an image stretched over `rect`, calling `make` again only when `key` changes."""
        if name not in self._images or self._images[name][0] != key:
            image = make()
            picture = self._images[name][1] if name in self._images else Picture(image)
            if picture.size != image.size:
                picture = Picture(image)
            picture.repaint(image)
            self._images[name] = key, picture
        self.picture(self._images[name][1], rect)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], width: float, colour: str
    ) -> None:
        x0, y0, x1, y1 = (value * self.scale for value in (*start, *end))
        if x0 == x1 or y0 == y1:  # on whole pixels, or an edge may show its neighbour in an atlas
            thickness = max(1, round(width * self.scale))
            w, h = (round(abs(length)) or thickness for length in (x1 - x0, y1 - y0))
            left, top = round((x0 + x1 - w) / 2), round((y0 + y1 - h) / 2)
            return self._stamp(WHITE, left, top, w, h, self._rgba(colour, 1))
        length, angle = math.hypot(x1 - x0, y1 - y0), math.degrees(math.atan2(y1 - y0, x1 - x0))
        rgba = self._rgba(colour, 1)
        self._batches[-1].stamps.append(
            (WHITE, (x0 + x1) / 2, (y0 + y1) / 2, length, width * self.scale, rgba, angle)
        )

    def box(
        self,
        rect: Rect,
        fill: str | None,
        radius: float,
        border: str | None = None,
        *,
        border_width: float = 1.5,
        lip: float = 0,
        lip_colour: str = "shadow",
        shine: str | None = None,
        alpha: float = 1,
    ) -> None:
        x, y, w, h = self._physical(rect)
        if w <= 0 or h <= 0:
            return
        colours, lengths = (fill, border, lip_colour, shine), (radius, border_width, lip)
        rgba = self._rgba("white", alpha)
        for picture, dx, dy, dw, dh in box_parts(
            _look(colours, lengths, self.scale, self.theme), w, h
        ):
            self._stamp(picture, x + dx, y + dy, dw, dh, rgba)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: Style = BODY,
        colour: str = "text",
        align: Align = "left",
        *,
        width: float | None = None,
        alpha: float = 1,
    ) -> float:
        """Draw one line, centred on `y`, and return how wide it is.

        To fit `width` it is made smaller, then narrower, and at last cut short.
        """
        text, style = shown(text), style.scaled(self.scale)
        if width is not None:
            if (length := fonts.text_width(text, style)) > width * self.scale:
                least = min(style.size, max(12 * self.scale, 0.7 * style.size))
                style = style.sized(max(least, int(style.size * width * self.scale / length)))
                style = style._replace(tracking=style.tracking and 0.01)
            text = fonts.shortened(text, style, width * self.scale / _MOST_SQUEEZED)
        length = fonts.text_width(text, style)
        squeeze = (
            1 if width is None else max(_MOST_SQUEEZED, min(1, width * self.scale / (length or 1)))
        )
        picture, length = fonts.text_picture(text, style, squeeze), length * squeeze
        left = round(x * self.scale - length * _ALIGNED[align]) + picture.left
        top = round(y * self.scale) + picture.top
        self._stamp(picture, left, top, *picture.size, self._rgba(colour, alpha))
        return length / self.scale

    def measure(self, text: str, style: Style) -> float:
        return fonts.text_width(shown(text), style.scaled(self.scale)) / self.scale

    def fitted(self, text: str, style: Style, width: float, least: float = 0) -> Style:
        """The style, made smaller if the text would be wider than `width`, down to `least`."""
        length = self.measure(text, style)
        size = style.size if length <= width else int(style.size * width / length)
        return style.sized(max(least, size))

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return fonts.wrapped(shown(text), style.scaled(self.scale), width * self.scale)

    def paragraph_height(self, text: str, style: Style, width: float) -> float:
        return len(self.wrap(text, style, width)) * style.size * LINE_SPACING

    def paragraph(
        self,
        text: str,
        rect: Rect,
        style: Style = BODY,
        colour: str = "text",
        align: Align = "left",
    ) -> float:
        """Draw text wrapped to the width of `rect`, from its top. Returns the height used."""
        lines, pitch = self.wrap(text, style, rect.w), style.size * LINE_SPACING
        x = rect.x + rect.w * _ALIGNED[align]
        for index, line in enumerate(lines):
            self.text(line, x, rect.y + (index + 0.5) * pitch, style, colour, align)
        return len(lines) * pitch

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer = self._batches[-1].clip
        self._batches.append(Batch(clip=self._physical(rect)))
        yield
        self._batches.append(Batch(clip=outer))

    def layer(
        self,
        name: Hashable,
        key: Hashable,
        draw: Callable[[], object],
        offset: tuple[float, float] = (0, 0),
    ) -> None:
        """Draw a cached layer, moved by `offset`. `draw` is called only when `key` has changed."""
        clip, layer = self._batches[-1].clip, self._layers.get(name)
        if layer and layer.key == key:
            self._batches.append(layer)
        else:
            self._batches.append(layer := Batch(name=name, key=key))
            draw()
        layer.clip = clip
        layer.offset = round(offset[0] * self.scale), round(offset[1] * self.scale)
        self._batches.append(Batch(clip=clip))

    def backdrop(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Draw a cached layer that fills the window. It costs one copy a frame."""
        self.layer("backdrop", key, draw)
        self._batches[-2].is_backdrop = True

    def _stamp(self, picture: Picture, x: int, y: int, w: int, h: int, rgba: Rgba) -> None:
        self._batches[-1].stamps.append((picture, x + w / 2, y + h / 2, w, h, rgba, 0))

    def _physical(self, rect: Rect) -> tuple[int, int, int, int]:
        scale, (left, top, width, height) = self.scale, rect
        x, y = round(left * scale), round(top * scale)
        return x, y, round((left + width) * scale) - x, round((top + height) * scale) - y

    def _rgba(self, colour: str, alpha: float) -> Rgba:
        return (*rgb(colour, self.theme), 255 if alpha >= 1 else max(0, int(alpha * 255)))


@lru_cache(maxsize=512)
def _look(
    colours: tuple[str | None, ...], lengths: tuple[float, ...], scale: float, theme: str
) -> BoxLook:
    fill, border, lip_colour, shine = (hex_colour(c, theme) if c else "none" for c in colours)
    radius, border_width, lip = (length * scale for length in lengths)
    border_width = 0 if border == "none" else border_width
    shine = "" if shine == "none" else shine
    return BoxLook(fill, radius, border, border_width, round(lip), lip_colour, shine)
