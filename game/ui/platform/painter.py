"""Paints a frame with arcade: a sprite list for each batch, changed only where the batch has."""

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


class Painter:
    def __init__(self, window: arcade.Window) -> None:
        self._context = window.ctx
        self._size = (0, 0)
        self._side = 0
        self._unsmoothed = gl.GLuint()  # a fifth quicker under software GL
        gl.glGenSamplers(1, self._unsmoothed)
        for scaling in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glSamplerParameteri(self._unsmoothed, scaling, gl.GL_NEAREST)

    def paint(self, batches: list[Batch], size: tuple[int, int]) -> None:
        if size != self._size:
            self._size, self._side = size, max(self._side, 2048 if size[1] < 1000 else 4096)
            self._backdrop, self._frame = (
                self._context.framebuffer(color_attachments=[self._context.texture(size)])
                for _ in range(2)
            )
            self._start_afresh()
        elif self._is_new_scenery(batches[0]) and self._textures.is_half_full:
            self._start_afresh()  # now, rather than in the middle of the coming game
        for attempt in itertools.count():
            try:
                return self._paint(batches)
            except AllocatorException:
                if attempt and self._side >= self._context.info.MAX_TEXTURE_SIZE:
                    raise
                self._side *= 2 if attempt else 1
                self._start_afresh()

    def _is_new_scenery(self, batch: Batch) -> bool:
        return batch.is_backdrop and batch.stamps is not self._backdrop_stamps

    def _start_afresh(self) -> None:
        self._textures = Textures(self._side)
        self._pools: dict[Hashable, Pool] = {}
        self._backdrop_stamps: list[Stamp] | None = None
        self._damage, self._frame_is_stale = Damage(self._size), True
        self._context.gc()

    def _paint(self, batches: list[Batch]) -> None:
        wanted = {stamp[0] for batch in batches for stamp in batch.stamps}
        self._textures.hold(wanted, set().union(*(pool.pictures for pool in self._pools.values())))
        unnamed = itertools.count()
        pools: dict[Hashable, Pool] = {}
        for batch in batches:
            name = next(unnamed) if batch.name is None else ("layer", batch.name)
            pools[name] = self._pools.get(name) or Pool(self._textures)
            pools[name].show(batch.stamps)
        self._pools = pools | {n: pool for n, pool in self._pools.items() if isinstance(n, int)}
        layers = list(zip(batches, pools.values(), strict=True))
        whole = (0, 0, *self._size)
        for batch, pool in layers:
            if self._is_new_scenery(batch):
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

    def _draw_all(self, layers: list[tuple[Batch, Pool]], area: Area) -> None:
        for batch, pool in layers:
            if not batch.is_backdrop:
                self._draw(batch, pool, area)
            elif pool.pictures == {WHITE} and len(batch.stamps) == 1:  # one plain colour
                self._clip(area)
                gl.glClearColor(*(channel / 255 for channel in batch.stamps[0][5]))
                gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            else:
                self._copy(self._backdrop, area)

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
