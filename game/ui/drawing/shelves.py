"""Where pictures lie in an atlas: in rows, each of about one height."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from operator import itemgetter

from PIL import Image

from game.ui.drawing.picture import Picture

BORDER = 1  # around each, so that smoothing does not mix in a neighbour
_KEPT_FREE = 0.2  # of the height, for a picture that is taller than any shelf


def bordered(image: Image.Image) -> Image.Image:
    """Its edges are repeated in the border, which shows when it is stretched."""
    width, height = image.width + 2, image.height + 2
    whole = Image.new("RGBA", (width, height))
    for x in (0, 2, 1):
        whole.paste(image, (x, 1))
    for row, edge in ((0, 1), (height - 1, height - 2)):
        whole.paste(whole.crop((0, edge, width, edge + 1)), (0, row))
    return whole


@dataclass(eq=False, slots=True)
class _Shelf:
    y: int
    height: int
    spans: list[tuple[int, int, Picture]] = field(default_factory=list)  # in order: from, to

    @property
    def end(self) -> int:
        return self.spans[-1][1] if self.spans else 0


class Shelves:
    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self.corners: dict[Picture, tuple[int, int]] = {}  # inside the border
        self._shelves: list[_Shelf] = []  # the one that was last added to comes last
        self._used_height = 0

    def take(self, wanted: Set[Picture]) -> list[Picture] | None:
        """Returns those that are new, or None if they do not fit. Others may lose their place."""
        new = sorted(wanted - self.corners.keys(), key=lambda p: p.size[::-1], reverse=True)
        for picture in new:
            width, height = (length + 2 * BORDER for length in picture.size)
            if width > self.size[0] or not (
                place := next(self._places(width, height, wanted), None)
            ):
                return None
            self._put(picture, *place, width)
        return new

    def _places(
        self, width: int, height: int, wanted: Set[Picture]
    ) -> Iterator[tuple[_Shelf, int]]:
        """The best first: one that costs nothing, then one that costs pictures off the screen."""
        height += -height % max(4, 1 << height.bit_length() >> 3)
        tall = [shelf for shelf in self._shelves if shelf.height >= height]
        snug = [shelf for shelf in tall if 2 * shelf.height <= 3 * height]
        yield from ((shelf, shelf.end) for shelf in snug if shelf.end + width <= self.size[0])
        yield from self._new_shelf(height, self.size[1] * (1 - _KEPT_FREE))
        yield from self._gaps(snug, width, wanted)
        yield from self._new_shelf(height, self.size[1])
        yield from self._gaps(sorted(tall, key=lambda shelf: shelf.height), width, wanted)

    def _new_shelf(self, height: int, limit: float) -> Iterator[tuple[_Shelf, int]]:
        if self._used_height + height <= limit:
            self._shelves.append(_Shelf(self._used_height, height))
            self._used_height += height
            yield self._shelves[-1], 0

    def _gaps(
        self, shelves: list[_Shelf], width: int, wanted: Set[Picture]
    ) -> Iterator[tuple[_Shelf, int]]:
        for shelf in shelves:
            x = 0
            for start, end, picture in shelf.spans:
                if start - x >= width:
                    break
                x = end if picture in wanted else x
            if x + width <= self.size[0]:
                yield shelf, x

    def _put(self, picture: Picture, shelf: _Shelf, x: int, width: int) -> None:
        first = bisect_right(shelf.spans, x, key=itemgetter(1))
        last = bisect_left(shelf.spans, x + width, key=itemgetter(0))
        for _, _, covered in shelf.spans[first:last]:
            del self.corners[covered]
        shelf.spans[first:last] = [(x, x + width, picture)]
        self.corners[picture] = x + BORDER, shelf.y + BORDER
        self._shelves.remove(shelf)
        self._shelves.append(shelf)
