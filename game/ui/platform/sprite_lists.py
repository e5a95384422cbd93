"""Stamps as arcade sprites, which are kept from one frame to the next."""

from collections.abc import Set
from itertools import count, groupby
from weakref import WeakKeyDictionary

from arcade import ArcadeContext, DefaultTextureAtlas, Sprite, SpriteList, Texture
from pyglet.image.atlas import AllocatorException

from game.ui.drawing.damage import bounds_of, overlap
from game.ui.drawing.picture import Area, Picture, Stamp

_NO_HIT_BOX = ((0, 0), (1, 0), (0, 1))  # or arcade would trace one
_FEW = 40
_NEARLY_FULL = 0.7  # of an atlas's height
_names = count()


class Textures:
    """An atlas with an arcade texture for each picture, kept as long as its picture is."""

    def __init__(self, context: ArcadeContext, size: tuple[int, int]) -> None:
        # arcade smooths from half a texel inside a picture, so none needs a border.
        self.atlas = DefaultTextureAtlas(size, border=0, auto_resize=False, ctx=context, capacity=1)
        self._made: WeakKeyDictionary[Picture, Texture] = WeakKeyDictionary()
        self._versions: WeakKeyDictionary[Picture, int] = WeakKeyDictionary()  # if ever repainted
        self._filled = self._rows_used = 0  # in pixels, since it was last emptied

    def is_cluttered(self, wanted: Set[Picture]) -> bool:
        """Whether it will soon be full, and holds many pictures that are not wanted."""
        if self._rows_used < _NEARLY_FULL * self.atlas.height:
            return False
        return self._filled > 1.4 * sum(picture.size[0] * picture.size[1] for picture in wanted)

    def of(self, picture: Picture) -> Texture:
        return self._made[picture]

    def add(self, pictures: Set[Picture]) -> bool:
        """Add textures for any new pictures. False if the atlas is too full."""
        new = [picture for picture in pictures if picture not in self._made]
        for picture in sorted(new, key=lambda picture: picture.size[1], reverse=True):
            name = f"picture {next(_names)}"  # or arcade would hash its pixels
            texture = Texture(picture.image, hit_box_points=_NO_HIT_BOX, hash=name)
            try:
                _, region = self.atlas.add(texture)
            except AllocatorException:
                return False
            self._made[picture] = texture
            self._rows_used = max(self._rows_used, region.y + region.height)
            self._filled += picture.size[0] * picture.size[1]
            if picture.version:
                self._versions[picture] = picture.version
        return True

    def grow_to_hold(self, pictures: Set[Picture]) -> None:
        while not self.add(pictures):
            self.atlas.resize((2 * self.atlas.width, 2 * self.atlas.height))

    def clear(self) -> None:
        """Empty the atlas. No sprite may still use one of its textures."""
        self._made.clear()
        self._versions.clear()
        self._filled = self._rows_used = 0
        self.atlas.rebuild()

    def refresh(self) -> None:
        """Upload again each picture that has been repainted."""
        for picture, version in list(self._versions.items()):
            if picture.version != version:
                self._versions[picture], texture = picture.version, self._made[picture]
                texture.image = picture.image
                self.atlas.update_texture_image(texture)


class BatchSprites:
    """The sprite lists that draw one batch. A new list begins wherever smoothing changes."""

    def __init__(self, textures: Textures) -> None:
        self._textures = textures
        self._stamps: list[Stamp] = []
        self._runs: list[_Run] = []
        self._used = 0

    def show(self, stamps: list[Stamp]) -> None:
        if stamps is self._stamps or stamps == self._stamps:
            return
        self._stamps, self._used = stamps, 0
        for is_exact, alike in groupby(stamps, _is_exact):
            if self._used == len(self._runs):
                self._runs.append(_Run(self._textures))
            self._runs[self._used].show(list(alike), is_exact)
            self._used += 1

    def draw(self, area: Area) -> None:
        for run in self._runs[: self._used]:
            if not run.bounds or all(overlap(run.bounds, area)[2:]):
                run.sprites.draw(pixelated=run.is_exact)

    def clear(self) -> None:
        """Remove every sprite, so that their textures can be freed."""
        for run in self._runs:
            while run.sprites:
                run.sprites.pop()


class _Run:
    def __init__(self, textures: Textures) -> None:
        self.sprites: SpriteList[Sprite] = SpriteList(atlas=textures.atlas)
        self.is_exact = True
        self.bounds: Area | None = None  # of a few sprites, which most redrawn areas miss
        self._textures = textures
        self._stamps: list[Stamp] = []

    def show(self, stamps: list[Stamp], is_exact: bool) -> None:
        """Update the sprites to draw these stamps, reusing as many as possible."""
        self.is_exact = is_exact
        if stamps == self._stamps:
            return
        every = self.sprites.sprite_list
        before = dict(zip(self._stamps, every, strict=False))  # the rest are hidden
        kept = [before.pop(stamp, None) for stamp in stamps]
        staying, showing = set(kept), set(every[: len(self._stamps)])
        spare: dict[Texture, list[Sprite]] = {}
        for sprite in reversed(every):
            if sprite not in staying:
                spare.setdefault(sprite.texture, []).append(sprite)
        order = [
            s or self._with_picture(stamp, spare) for s, stamp in zip(kept, stamps, strict=True)
        ]
        others = [sprite for alike in spare.values() for sprite in alike]
        shown = [
            s or self._with_new_picture(stamp, others)
            for s, stamp in zip(order, stamps, strict=True)
        ]
        for sprite in showing.intersection(others):
            sprite.size = 0, 0  # hiding one is much quicker than making another later
        if shown != every[: len(shown)]:
            self.sprites.sort(key=dict(zip(shown + others, count(), strict=False)).__getitem__)
        self._stamps = stamps
        self.bounds = bounds_of(stamps) if len(stamps) <= _FEW else None

    def _with_picture(self, stamp: Stamp, spare: dict[Texture, list[Sprite]]) -> Sprite | None:
        """Place a spare sprite that already has the stamp's picture, if there is one."""
        alike = spare.get(self._textures.of(stamp[0]))
        return _placed(alike.pop(), stamp) if alike else None

    def _with_new_picture(self, stamp: Stamp, spare: list[Sprite]) -> Sprite:
        texture = self._textures.of(stamp[0])
        if spare:
            sprite = spare.pop()
            sprite.texture = texture
        else:
            self.sprites.append(sprite := Sprite(texture))
        return _placed(sprite, stamp)


def _placed(sprite: Sprite, stamp: Stamp) -> Sprite:
    _, x, y, width, height, tint, angle = stamp
    sprite.position, sprite.size = (x, -y), (width, height)  # arcade's y grows upwards
    sprite.color, sprite.angle = tint, angle
    return sprite


def _is_exact(stamp: Stamp) -> bool:
    """Whether a stamp is drawn pixel for pixel, so that smoothing would only blur it."""
    picture, _, _, width, height, _, angle = stamp
    return not angle and (picture.is_flat or picture.size == (abs(width), height))
