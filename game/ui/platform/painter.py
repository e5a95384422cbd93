"""Paints a frame with arcade: a sprite list for each batch, changed only where the batch has."""

import itertools
from collections.abc import Hashable

import arcade
from arcade.gl import Framebuffer
from arcade.texture import ImageData
from arcade.texture_atlas import AtlasRegion, DefaultTextureAtlas
from PIL import Image
from pyglet import gl
from pyglet.image.atlas import AllocatorException
from pyglet.math import Mat4

from game.ui.drawing.damage import Damage, overlap
from game.ui.drawing.picture import Area, Batch, Picture, Stamp

_KEEP_OPAQUE = (gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
_SLOTS = 4096  # in an atlas of capacity 1
_serial = itertools.count()


class _Atlas(DefaultTextureAtlas):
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


class _Textures:
    """An atlas that is never tidied: when it is full, the painter starts a new one."""

    def __init__(self, side: int) -> None:
        self.atlas = _Atlas((side, side), border=1, auto_resize=False, capacity=1)
        self._known: dict[Picture, arcade.Texture] = {}
        self._versions: dict[Picture, int] = {}

    def of(self, picture: Picture) -> arcade.Texture:
        if picture not in self._known:
            if len(self._known) >= _SLOTS:
                raise AllocatorException("The atlas has no slot left.")
            texture = arcade.Texture(
                picture.image,
                hash=str(next(_serial)),
                hit_box_algorithm=arcade.hitbox.algo_bounding_box,
            )
            self.atlas.add(texture)
            self._known[picture] = texture
            if picture.version:
                self._versions[picture] = picture.version
        return self._known[picture]

    def refresh(self) -> None:
        for picture, version in self._versions.items():
            if picture.version != version:
                self._versions[picture] = picture.version
                self._known[picture].image = picture.image
                self.atlas.update_texture_image(self._known[picture])


class _Pool:
    """Sprites that are reused from frame to frame. The spare ones have no size."""

    def __init__(self, textures: _Textures) -> None:
        self.textures = textures
        self.sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=textures.atlas)
        self.shown: list[Stamp] = []

    def show(self, stamps: list[Stamp]) -> None:
        if stamps is self.shown:
            return
        sprites = self.sprites.sprite_list
        while len(sprites) < len(stamps):
            self.sprites.append(arcade.Sprite(self.textures.of(stamps[len(sprites)][0])))
        for sprite, stamp, old in zip(
            sprites, stamps, [*self.shown, *[None] * len(stamps)], strict=False
        ):
            if stamp != old:
                picture, x, y, width, height, tint, angle = stamp
                if not old or old[0] is not picture or old[3:5] != stamp[3:5]:
                    sprite.texture = self.textures.of(picture)
                    sprite.size = width, height
                if not old or old[5] != tint:
                    sprite.color = arcade.types.Color(*tint)
                sprite.position, sprite.angle = (x, -y), angle
        for spare in sprites[len(stamps) : len(self.shown)]:
            spare.position = (-1e6, 0)
        self.shown = stamps


class Painter:
    def __init__(self, window: arcade.Window) -> None:
        self._context = window.ctx
        self._size = (0, 0)
        self._side = 0

    def paint(self, batches: list[Batch], size: tuple[int, int]) -> None:
        if size != self._size:
            self._size, self._side = size, max(self._side, 2048 if size[1] < 1000 else 4096)
            self._backdrop, self._frame = (
                self._context.framebuffer(color_attachments=[self._context.texture(size)])
                for _ in range(2)
            )
            self._start_afresh()
        for attempt in itertools.count():
            try:
                return self._paint(batches)
            except AllocatorException:
                if attempt and self._side >= self._context.info.MAX_TEXTURE_SIZE:
                    raise
                self._side *= 2 if attempt else 1
                self._start_afresh()

    def _start_afresh(self) -> None:
        self._textures = _Textures(self._side)
        self._pools: dict[Hashable, _Pool] = {}
        self._backdrop_stamps: list[Stamp] | None = None
        self._damage, self._frame_is_stale = Damage(self._size), True
        self._context.gc()

    def _paint(self, batches: list[Batch]) -> None:
        self._textures.refresh()
        unnamed = itertools.count()
        pools: dict[Hashable, _Pool] = {}
        for batch in batches:
            name = next(unnamed) if batch.name is None else ("layer", batch.name)
            pools[name] = self._pools.get(name) or _Pool(self._textures)
            pools[name].show(batch.stamps)
        self._pools = pools | {n: pool for n, pool in self._pools.items() if isinstance(n, int)}
        layers = list(zip(batches, pools.values(), strict=True))
        whole = (0, 0, *self._size)
        for batch, pool in layers:
            if batch.is_backdrop and batch.stamps is not self._backdrop_stamps:
                self._backdrop_stamps = batch.stamps
                with self._backdrop.activate():
                    self._backdrop.clear(color=(0, 0, 0, 255))
                    self._draw(batch, pool, whole)
        damaged = self._damage.since_last(batches)
        if damaged == [whole]:  # as when a camera moves: a kept frame would only be one more copy
            self._frame_is_stale = True
            self._draw_all(layers, whole)
        else:
            with self._frame.activate():
                for area in [whole] if self._frame_is_stale else damaged:
                    self._draw_all(layers, area)
            self._frame_is_stale = False
            self._copy(self._frame, whole)
        self._clip(whole)

    def _draw_all(self, layers: list[tuple[Batch, _Pool]], area: Area) -> None:
        for batch, pool in layers:
            if batch.is_backdrop:
                self._copy(self._backdrop, area)
            else:
                self._draw(batch, pool, area)

    def _copy(self, source: Framebuffer, area: Area) -> None:
        (x, y, width, height), bottom = area, self._size[1]
        corners = x, bottom - y - height, x + width, bottom - y
        self._clip((0, 0, *self._size))
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(*corners, *corners, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)

    def _draw(self, batch: Batch, pool: _Pool, area: Area) -> None:
        (width, height), (dx, dy) = self._size, batch.offset
        area = overlap(batch.clip or area, area)
        if area[2] and area[3]:
            self._clip(area)
            view = Mat4.orthogonal_projection(-dx, width - dx, dy - height, dy, -1, 1)
            self._context.projection_matrix = view
            pool.sprites.draw(blend_function=_KEEP_OPAQUE)

    def _clip(self, area: Area) -> None:
        """Raw GL, because arcade would apply the pixel ratio."""
        x, y, width, height = area
        gl.glViewport(0, 0, *self._size)
        gl.glScissor(x, self._size[1] - y - height, width, height)
