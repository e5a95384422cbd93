"""Stamps as arcade sprites, which are kept from one frame to the next."""

from collections.abc import Set
from itertools import count, groupby
from weakref import WeakKeyDictionary

from arcade import ArcadeContext, DefaultTextureAtlas, Sprite, SpriteList, Texture
from pyglet.image.atlas import AllocatorException

from game.ui.drawing.damage import bounds_of, overlap
from game.ui.drawing.picture import Area, Picture, Stamp

_NO_HIT_BOX = ((0, 0), (1, 0), (0, 1))  # or arcade would trace one
_FEW = 100
_names = count()


class Textures:
    """An atlas with an arcade texture for each picture, kept as long as its picture is."""

    def __init__(self, context: ArcadeContext, size: tuple[int, int]) -> None:
        # arcade smooths from half a texel inside a picture, so none needs a border.
        self.atlas = DefaultTextureAtlas(size, border=0, auto_resize=False, ctx=context, capacity=1)
        self._made: WeakKeyDictionary[Picture, Texture] = WeakKeyDictionary()
        self._versions: WeakKeyDictionary[Picture, int] = WeakKeyDictionary()  # if ever repainted

    def of(self, picture: Picture) -> Texture:
        return self._made[picture]

    def add(self, pictures: Set[Picture]) -> bool:
        """Add textures for any new pictures. False if the atlas is too full."""
        new = [picture for picture in pictures if picture not in self._made]
        for picture in sorted(new, key=lambda picture: picture.size[1], reverse=True):
            name = f"picture {next(_names)}"  # or arcade would hash its pixels
            texture = Texture(picture.image, hit_box_points=_NO_HIT_BOX, hash=name)
            try:
                self.atlas.add(texture)
            except AllocatorException:
                return False
            self._made[picture] = texture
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
        before = dict(zip(self._stamps, self.sprites, strict=True))
        kept = [before.pop(stamp, None) for stamp in stamps]
        staying = set(kept)
        spare = [sprite for sprite in reversed(self.sprites.sprite_list) if sprite not in staying]
        order = [s or self._sprite_for(stamp, spare) for s, stamp in zip(kept, stamps, strict=True)]
        if order != self.sprites.sprite_list[: len(order)]:
            self.sprites.sort(key=dict(zip(order + spare, count(), strict=False)).__getitem__)
        for _ in spare:
            self.sprites.pop()
        self._stamps = stamps
        self.bounds = bounds_of(stamps) if len(stamps) <= _FEW else None

    def _sprite_for(self, stamp: Stamp, spare: list[Sprite]) -> Sprite:
        picture, x, y, width, height, tint, angle = stamp
        texture = self._textures.of(picture)
        if spare:
            sprite = spare.pop()
            sprite.texture = texture
        else:
            self.sprites.append(sprite := Sprite(texture))
        sprite.position, sprite.size = (x, -y), (width, height)  # arcade's y grows upwards
        sprite.color, sprite.angle = tint, angle
        return sprite


def _is_exact(stamp: Stamp) -> bool:
    """Whether a stamp is drawn pixel for pixel, so that smoothing would only blur it."""
    picture, _, _, width, height, _, angle = stamp
    return not angle and (picture.is_flat or picture.size == (abs(width), height))
