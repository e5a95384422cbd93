"""Pictures as textures in an arcade atlas, which a stream of new text must not fill."""

import itertools
from collections.abc import Container
from typing import Any

import arcade
from arcade.texture import ImageData
from arcade.texture_atlas import AtlasRegion, DefaultTextureAtlas
from PIL import Image
from pyglet.image.atlas import Allocator, AllocatorException

from game.ui.drawing.picture import Picture

_SLOTS = 4096  # in an atlas of capacity 1
_KEPT_OF_A_SIZE = 6  # before one that is not on the screen gives up its place
_serial = itertools.count()


class _Shelves(Allocator):
    """Pictures of about one height share a shelf. pyglet's puts text on the sky's shelf."""

    def __init__(self, side: int) -> None:
        super().__init__(side, side)
        self.used_height = 0
        self._shelves: list[list[int]] = []  # each one's free x, its y and its height

    def alloc(self, width: int, height: int) -> tuple[int, int]:
        grain = max(4, 1 << height.bit_length() >> 3)
        height += -height % grain
        can_grow = width <= self.width and self.used_height + height <= self.height
        tallest = height * 3 // 2 if can_grow else self.height
        roomy = (
            s for s in self._shelves if height <= s[2] <= tallest and s[0] + width <= self.width
        )
        if not (shelf := min(roomy, key=lambda shelf: shelf[2], default=None)):
            if not can_grow:
                raise AllocatorException("The atlas has no room left.")
            self._shelves.append(shelf := [0, self.used_height, height])
            self.used_height += height
        shelf[0] += width
        return shelf[0] - width, shelf[1]


class _Atlas(DefaultTextureAtlas):
    def __init__(self, side: int) -> None:
        super().__init__((side, side), border=1, auto_resize=False, capacity=1)
        self._allocator = self.shelves = _Shelves(side)

    def _allocate_image(self, image_data: ImageData) -> tuple[int, int, int, AtlasRegion]:
        """Makes up for arcade's shader, which blurs text by insetting pictures half a texel."""
        x, y, slot, region = super()._allocate_image(image_data)
        left, top, right, _, _, bottom, _, _ = region.texture_coordinates
        half = 0.5 / self.width
        left, top, right, bottom = left - half, top - half, right + half, bottom + half
        region.texture_coordinates = left, top, right, top, left, bottom, right, bottom
        return x, y, slot, region

    def write_image(self, image: Image.Image, x: int, y: int) -> None:
        """arcade's leaves the border's corners clear, and those show in a stretched picture."""
        bordered = image.resize((image.width + 2, image.height + 2), Image.Resampling.NEAREST)
        bordered.paste(image, (1, 1))
        self.texture.write(bordered.tobytes(), 0, viewport=(x, y, *bordered.size))


class Textures:
    """Raises AllocatorException when it is full, and the painter then starts a new one."""

    def __init__(self, side: int) -> None:
        self.side, self.atlas = side, _Atlas(side)
        self._known: dict[Picture, arcade.Texture] = {}
        self._by_size: dict[tuple[int, int], list[Picture]] = {}  # the oldest first
        self._versions: dict[Picture, int] = {}

    @property
    def is_half_full(self) -> bool:
        return 2 * self.atlas.shelves.used_height > self.atlas.height

    def __getitem__(self, picture: Picture) -> arcade.Texture:
        return self._known[picture]

    def hold(self, wanted: set[Picture], shown: Container[Picture]) -> None:
        """Make sure of `wanted`. A picture that is neither wanted nor shown may be dropped."""
        for picture in sorted(wanted - self._known.keys(), key=lambda p: p.image.size):
            alike = self._by_size.setdefault(picture.image.size, [])
            spare = (p for p in alike[:-_KEPT_OF_A_SIZE] if p not in wanted and p not in shown)
            if dropped := next(spare, None):
                alike.remove(dropped)
                self._versions.pop(dropped, None)
                self._known[picture] = self._known.pop(dropped)
                self._write(picture)
            else:
                self._add(picture)
            alike.append(picture)
            if picture.version:
                self._versions[picture] = picture.version
        for picture, version in self._versions.items():
            if picture.version != version:
                self._versions[picture] = picture.version
                self._write(picture)

    def delete(self) -> None:
        """Now, rather than when the collector finds it."""
        resources: tuple[Any, ...] = self.atlas.fbo, self.atlas.texture
        for resource in resources:
            resource.delete()

    def _add(self, picture: Picture) -> None:
        if len(self._known) >= _SLOTS:
            raise AllocatorException("The atlas has no slot left.")
        box = arcade.hitbox.algo_bounding_box
        texture = arcade.Texture(picture.image, hash=str(next(_serial)), hit_box_algorithm=box)
        self.atlas.add(texture)
        self._known[picture] = texture

    def _write(self, picture: Picture) -> None:
        texture = self._known[picture]
        region = self.atlas.get_image_region_info(texture.image_data.hash)
        texture.image = picture.image
        self.atlas.write_image(picture.image, region.x - 1, region.y - 1)
