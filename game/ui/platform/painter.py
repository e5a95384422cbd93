"""Paints a frame with arcade: a sprite list for each batch, redrawn only where it has changed."""

import itertools
from collections.abc import Hashable

import arcade
from arcade.gl import Framebuffer
from pyglet import gl
from pyglet.image.atlas import AllocatorException
from pyglet.math import Mat4

from game.ui.drawing.damage import Damage, overlap
from game.ui.drawing.picture import WHITE, Area, Batch, Stamp
from game.ui.platform.atlas import Textures
from game.ui.platform.pool import Pool

_KEEP_OPAQUE = (gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
_ATLAS_SIDE = 1536  # for the usual window; a smaller one fills in the middle of a game
Layer = tuple[Batch, Pool]


class Painter:
    def __init__(self, window: arcade.Window) -> None:
        self._context = window.ctx
        self._size = (0, 0)
        self._textures = Textures(_ATLAS_SIDE)
        self._pools: dict[Hashable, Pool] = {}
        self._unsmoothed = gl.GLuint()  # a fifth quicker under software GL
        gl.glGenSamplers(1, self._unsmoothed)
        for scaling in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glSamplerParameteri(self._unsmoothed, scaling, gl.GL_NEAREST)

    def paint(self, batches: list[Batch], size: tuple[int, int]) -> None:
        if size != self._size:
            self._resize(size)
        if batches[0].is_backdrop and batches[0].stamps is not self._backdrop_stamps:
            self._keep_backdrop(batches[0])
        layers, whole = self._layers(batches[batches[0].is_backdrop :]), (0, 0, *size)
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

    def make_room(self) -> None:
        """Before a game, so that the atlas is unlikely to fill in the middle of it."""
        if self._textures.is_half_full:
            self._start_afresh(self._textures.side)

    def _resize(self, size: tuple[int, int]) -> None:
        self._size = size
        if size[1] > 1000 and self._textures.side == _ATLAS_SIDE:
            self._start_afresh(2 * _ATLAS_SIDE)
        self._backdrop, self._frame = (
            self._context.framebuffer(color_attachments=[self._context.texture(size)])
            for _ in range(2)
        )
        self._backdrop_stamps: list[Stamp] = []
        self._damage, self._frame_is_stale = Damage(size), True

    def _start_afresh(self, side: int) -> None:
        self._textures.delete()
        self._textures, self._pools = Textures(side), {}

    def _keep_backdrop(self, batch: Batch) -> None:
        """Its pictures are the largest and are drawn once, so they get an atlas for the moment."""
        self._backdrop_stamps = batch.stamps
        for side in (_ATLAS_SIDE << doublings for doublings in itertools.count()):
            textures = Textures(min(side, self._context.info.MAX_TEXTURE_SIZE))
            try:
                textures.hold({stamp[0] for stamp in batch.stamps}, ())
                pool = Pool(textures)
                pool.show(batch.stamps)
                with self._backdrop.activate():
                    self._backdrop.clear(color=(0, 0, 0, 255))
                    return self._draw(batch, pool, (0, 0, *self._size))
            except AllocatorException:
                if side >= self._context.info.MAX_TEXTURE_SIZE:
                    raise
            finally:
                textures.delete()

    def _layers(self, batches: list[Batch]) -> list[Layer]:
        wanted = {stamp[0] for batch in batches for stamp in batch.stamps}
        for attempt in itertools.count():
            try:
                self._textures.hold(
                    wanted, set().union(*(p.pictures for p in self._pools.values()))
                )
                break
            except AllocatorException:
                if attempt and self._textures.side >= self._context.info.MAX_TEXTURE_SIZE:
                    raise
                self._start_afresh(self._textures.side * (2 if attempt else 1))
        unnamed = itertools.count()
        pools: dict[Hashable, Pool] = {}
        for batch in batches:
            name = next(unnamed) if batch.name is None else ("layer", batch.name)
            pools[name] = self._pools.get(name) or Pool(self._textures)
            pools[name].show(batch.stamps)
        self._pools = pools | {n: pool for n, pool in self._pools.items() if isinstance(n, int)}
        return list(zip(batches, pools.values(), strict=True))

    def _draw_all(self, layers: list[Layer], area: Area) -> None:
        if len(stamps := self._backdrop_stamps) == 1 and stamps[0][0] is WHITE:  # a plain colour
            self._clip(area)
            gl.glClearColor(*(channel / 255 for channel in stamps[0][5]))
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        else:
            self._copy(self._backdrop, area)
        for batch, pool in layers:
            self._draw(batch, pool, area)

    def _copy(self, source: Framebuffer, area: Area) -> None:
        (x, y, width, height), bottom = area, self._size[1]
        corners = x, bottom - y - height, x + width, bottom - y
        self._clip((0, 0, *self._size))
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(*corners, *corners, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)

    def _draw(self, batch: Batch, pool: Pool, area: Area) -> None:
        (width, height), (dx, dy) = self._size, batch.offset
        area = overlap(batch.clip or area, area)
        if area[2] and area[3]:
            self._clip(area)
            view = Mat4.orthogonal_projection(-dx, width - dx, dy - height, dy, -1, 1)
            self._context.projection_matrix = view
            gl.glBindSampler(0, self._unsmoothed if pool.is_exact else 0)
            pool.sprites.draw(blend_function=_KEEP_OPAQUE)

    def _clip(self, area: Area) -> None:
        """Raw GL, because arcade would apply the pixel ratio."""
        x, y, width, height = area
        gl.glViewport(0, 0, *self._size)
        gl.glScissor(x, self._size[1] - y - height, width, height)
