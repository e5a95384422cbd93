"""An animated GIF, written a frame at a time so that only one frame is ever held."""

import io

from PIL import GifImagePlugin, Image, ImageChops

_UNCHANGED = 255  # the palette index that lets the frame before show through


class GifWriter:
    def __init__(self) -> None:
        self._file = io.BytesIO()
        self._shown: Image.Image | None = None

    def add(self, frame: Image.Image, ms: int) -> None:
        """Append a frame that shows for `ms`. Only what differs from the last frame is stored."""
        area, same = (0, 0, *frame.size), None
        if self._shown:
            red, green, blue = ImageChops.difference(frame, self._shown).split()
            change = ImageChops.lighter(ImageChops.lighter(red, green), blue)
            area = change.getbbox() or (0, 0, 1, 1)
            same = change.crop(area).point([255] + [0] * 255)
        part = _in_few_colours(frame.crop(area))
        if same:
            part.paste(_UNCHANGED, mask=same)
        else:
            self._file.writelines(GifImagePlugin.getheader(part.copy(), info={"loop": 0})[0])
        how = {"duration": ms, "transparency": _UNCHANGED, "disposal": 1}
        self._file.writelines(
            GifImagePlugin.getdata(part, area[:2], include_color_table=True, **how)
        )
        self._shown = frame

    def finish(self) -> bytes:
        return self._file.getvalue() + b";"


def _in_few_colours(image: Image.Image) -> Image.Image:
    sample = image.resize((min(image.width, 192), min(image.height, 108)), Image.Resampling.NEAREST)
    few = image.quantize(palette=sample.quantize(_UNCHANGED, kmeans=2), dither=Image.Dither.NONE)
    colours = few.getpalette() or []
    few.putpalette(colours + [0] * (768 - len(colours)))
    return few
