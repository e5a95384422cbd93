"""Paints a frame with Pillow, for pictures that are made with no display."""

from PIL import Image, ImageChops

from game.ui.drawing.picture import UNTINTED, Batch, Stamp


class ImagePainter:
    """Paints frames as Pillow images, reusing the backdrop from one frame to the next."""

    def __init__(self) -> None:
        self._backdrop: tuple[Batch, Image.Image] | None = None

    def paint(self, batches: list[Batch], size: tuple[int, int]) -> Image.Image:
        frame = Image.new("RGB", size)
        for batch in batches:
            if self._backdrop and self._backdrop[0] is batch:
                frame = self._backdrop[1].copy()
                continue
            x, y, width, height = batch.clip or (0, 0, *size)
            part = frame.crop((x, y, x + max(0, width), y + max(0, height)))
            for stamp in batch.stamps:
                _paint(part, stamp, batch.offset[0] - x, batch.offset[1] - y)
            frame.paste(part, (x, y))
            if batch.is_backdrop:
                self._backdrop = batch, frame.copy()
        return frame


def paint_image(batches: list[Batch], size: tuple[int, int]) -> Image.Image:
    return ImagePainter().paint(batches, size)


def _paint(target: Image.Image, stamp: Stamp, dx: int, dy: int) -> None:
    picture, cx, cy, width, height, tint, angle = stamp
    image, size = picture.image, (round(abs(width)), round(abs(height)))
    reach = max(size)
    outside = not (
        -reach < cx + dx < target.width + reach and -reach < cy + dy < target.height + reach
    )
    if outside or not all(size):
        return
    if tint != UNTINTED:
        image = ImageChops.multiply(image, Image.new("RGBA", image.size, tint))
    if size != image.size:
        image = image.resize(size, Image.Resampling.BILINEAR)
    if width < 0:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if angle:
        image = image.rotate(-angle, Image.Resampling.BILINEAR, expand=True)
    corner = round(cx + dx - image.width / 2), round(cy + dy - image.height / 2)
    target.paste(image, corner, image)
