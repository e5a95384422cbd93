"""The atlas: an arcade texture for each picture that has been drawn lately."""

from collections.abc import Set
from itertools import count

from arcade import ArcadeContext, DefaultTextureAtlas, Texture
from PIL import Image
from pyglet.image.atlas import AllocatorException

from game.ui.drawing.picture import Picture

_NO_HIT_BOX = ((0, 0), (1, 0), (0, 1))  # or arcade would trace one
_WORTH_REUSING, _NEARLY_FULL = 0.4, 0.85  # of an atlas's height
_names = count()


class Textures:
    """An atlas in which a new picture may take the place of an old one of the same size.

    arcade frees an atlas's room only by emptying it, which takes longer than a frame.
    """

    def __init__(self, context: ArcadeContext, size: tuple[int, int]) -> None:
        # arcade smooths from half a texel inside a picture, so none needs a border.
        self.atlas = DefaultTextureAtlas(size, border=0, auto_resize=False, ctx=context, capacity=1)
        self._made: dict[Picture, Texture] = {}
        self._by_size: dict[tuple[int, int], list[Picture]] = {}
        self._versions: dict[Picture, int] = {}  # of those that have been repainted
        self._drawn_in: dict[Picture, int] = {}  # the latest frame
        self._frame = 0
        self._filled = self._rows_used = 0  # in pixels, since it was last emptied

    def begin_frame(self) -> None:
        """Start a new frame, whose pictures may take over the textures of earlier frames' ones."""
        self._frame += 1

    def is_cluttered(self, wanted: Set[Picture]) -> bool:
        """Whether the atlas is worth emptying: nearly full, and with many unwanted pictures."""
        if self._rows_used < _NEARLY_FULL * self.atlas.height:
            return False
        return self._filled > 1.4 * sum(picture.size[0] * picture.size[1] for picture in wanted)

    def of(self, picture: Picture) -> Texture:
        return self._made[picture]

    def add(self, pictures: Set[Picture]) -> bool:
        """Give these pictures textures, and upload any that were repainted. False if it is full."""
        self._drawn_in.update(dict.fromkeys(pictures, self._frame))
        for picture in sorted(pictures - self._made.keys(), key=lambda each: -each.size[1]):
            if not (self._take_over(picture) or self._allocate(picture)):
                return False
            self._by_size.setdefault(picture.size, []).append(picture)
        for picture in pictures:
            if picture.version and picture.version != self._versions.get(picture):
                self._upload(picture)
        return True

    def grow_to_hold(self, pictures: Set[Picture]) -> None:
        while not self.add(pictures):
            self.atlas.resize((2 * self.atlas.width, 2 * self.atlas.height))

    def clear(self) -> None:
        """Empty the atlas. No sprite may still use one of its textures."""
        for each in (self._made, self._by_size, self._versions, self._drawn_in):
            each.clear()
        self._filled = self._rows_used = 0
        self.atlas.rebuild()

    def _take_over(self, picture: Picture) -> bool:
        """Give a picture the texture of the same size that has been unused longest, if any."""
        alike = self._by_size.get(picture.size)
        if not alike or self._rows_used < _WORTH_REUSING * self.atlas.height:
            return False
        if self._drawn_in[oldest := min(alike, key=self._drawn_in.__getitem__)] == self._frame:
            return False
        alike.remove(oldest)
        del self._drawn_in[oldest]
        self._versions.pop(oldest, None)
        self._made[picture] = self._made.pop(oldest)
        self._upload(picture)
        return True

    def _allocate(self, picture: Picture) -> bool:
        name = f"picture {next(_names)}"  # or arcade would hash its pixels
        texture = Texture(picture.image, hit_box_points=_NO_HIT_BOX, hash=name)
        try:
            _, region = self.atlas.add(texture)
        except AllocatorException:
            return False
        self._made[picture] = texture
        self._rows_used = max(self._rows_used, region.y + region.height)
        self._filled += picture.size[0] * picture.size[1]
        self._note_uploaded(picture)
        return True

    def _upload(self, picture: Picture) -> None:
        self._made[picture].image = picture.image
        self.atlas.update_texture_image(self._made[picture])
        self._note_uploaded(picture)

    def _note_uploaded(self, picture: Picture) -> None:
        """Swap the texture's own copy of the pixels for a blank, since only its size is read."""
        self._made[picture].image = Image.new("1", picture.size, None)
        if picture.version:
            self._versions[picture] = picture.version
