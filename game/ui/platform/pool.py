"""An arcade sprite list that shows a batch of stamps, changing as few sprites as it can."""

import arcade

from game.ui.drawing.picture import Picture, Stamp
from game.ui.platform.atlas import Textures


class Pool:
    def __init__(self, textures: Textures) -> None:
        self.sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=textures.atlas)
        self.pictures: set[Picture] = set()
        self.is_exact = True  # no picture is turned or scaled in a way that needs smoothing
        self._textures = textures
        self._stamps: list[Stamp] = []
        self._showing: list[arcade.Sprite] = []  # a sprite for each stamp
        self._spare: list[arcade.Sprite] = []  # far off the screen

    def show(self, stamps: list[Stamp]) -> None:
        """A stamp that stays keeps its sprite, and one that moves gets one with its picture."""
        if stamps == self._stamps:
            return
        unchanged: dict[Stamp, list[arcade.Sprite]] = {}
        for stamp, sprite in zip(self._stamps, self._showing, strict=True):
            unchanged.setdefault(stamp, []).append(sprite)
        kept = [same.pop() if (same := unchanged.get(stamp)) else None for stamp in stamps]
        freed: dict[Picture, list[tuple[Stamp, arcade.Sprite]]] = {}
        for stamp, sprites in unchanged.items():
            for sprite in sprites:
                freed.setdefault(stamp[0], []).append((stamp, sprite))
        pairs = zip(kept, stamps, strict=True)
        self._showing = [sprite or self._place(stamp, freed) for sprite, stamp in pairs]
        for _, sprite in (pair for pairs in freed.values() for pair in pairs):
            sprite.position = (-1e6, 0)
            self._spare.append(sprite)
        order = {sprite: index for index, sprite in enumerate([*self._showing, *self._spare])}
        self.sprites.sort(key=order.__getitem__)
        self._stamps, self.pictures = stamps, {stamp[0] for stamp in stamps}
        self.is_exact = all(
            not angle and (picture.is_flat or picture.image.size == (width, height))
            for picture, _, _, width, height, _, angle in stamps
        )

    def _place(
        self, stamp: Stamp, freed: dict[Picture, list[tuple[Stamp, arcade.Sprite]]]
    ) -> arcade.Sprite:
        picture, x, y, width, height, tint, angle = stamp
        old = None
        if alike := freed.get(picture):
            old, sprite = alike.pop(0)
        elif self._spare:
            sprite = self._spare.pop()
            sprite.texture = self._textures[picture]
        else:
            self.sprites.append(sprite := arcade.Sprite(self._textures[picture]))
        if not old or old[3:5] != stamp[3:5]:
            sprite.size = width, height
        if not old or old[5] != tint:
            sprite.color = arcade.types.Color(*tint)
        sprite.position, sprite.angle = (x, -y), angle
        return sprite
