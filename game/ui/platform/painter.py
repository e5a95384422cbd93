"""Paints a frame with arcade: a buffer of quads for each batch, drawn only where it has changed."""

import itertools
from collections.abc import Hashable
from typing import NamedTuple

from arcade import ArcadeContext
from pyglet import gl

from game.ui.drawing.damage import Damage, overlap
from game.ui.drawing.picture import WHITE, Area, Batch, Picture, Stamp
from game.ui.platform.atlas import Atlas
from game.ui.platform.backdrop import Backdrop
from game.ui.platform.quads import Quads
from game.ui.platform.shaders import QuadShaders

_KEEP_OPAQUE = (gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)


class _Layer(NamedTuple):
    stamps: list[Stamp]
    pictures: set[Picture]
    quads: Quads


class Painter:
    def __init__(self, context: ArcadeContext) -> None:
        self._context, self._shaders = context, QuadShaders(context)
        self._size = (0, 0)
        self._atlas = Atlas(context)
        self._layers: dict[Hashable, _Layer] = {}
        self._damage = Damage(self._size)
        self._backdrop: Backdrop | None = None  # a plain colour needs none
        self._backdrop_stamps: list[Stamp] = []

    def paint(self, batches: list[Batch], size: tuple[int, int], over_the_last: bool) -> None:
        """`over_the_last` if the window's buffer still holds the frame before this one."""
        if size != self._size:
            self._size, self._backdrop_stamps, over_the_last = size, [], False
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(*_KEEP_OPAQUE)
        backdrop = batches[0].stamps if batches[0].is_backdrop else []
        if backdrop is not self._backdrop_stamps:
            self._keep_backdrop(backdrop)
        if not over_the_last:
            self._damage = Damage(size)
        shown = batches[batches[0].is_backdrop :]
        self._update_layers(shown)
        areas = self._damage.since_last(batches)
        for area in areas:  # all before any drawing, which a copy would have to wait for
            self._draw_backdrop(area)
        self._atlas.texture.use()
        for batch, layer in zip(shown, self._layers.values(), strict=True):
            self._shaders.look_at(size, batch.offset)
            for area in (overlap(batch.clip or area, area) for area in areas):
                if area[2] and area[3]:
                    self._clip(area)
                    layer.quads.draw(self._shaders)
        self._clip((0, 0, *size))

    def start_afresh(self) -> None:
        """What the last game or the menu left in the atlas would only be in the way."""
        self._atlas.delete()
        self._atlas, self._layers = Atlas(self._context), {}

    def _keep_backdrop(self, stamps: list[Stamp]) -> None:
        """Its pictures are the largest and are drawn once, so they get an atlas for the moment."""
        if self._backdrop:
            self._backdrop.delete()
        self._backdrop, self._backdrop_stamps = None, stamps
        if len(stamps) < 2 and all(stamp[0] is WHITE for stamp in stamps):
            return
        atlas, quads = Atlas(self._context), Quads(self._context)
        atlas.hold({stamp[0] for stamp in stamps})
        quads.fill(stamps, atlas.shelves.corners)
        self._backdrop = Backdrop(self._context, self._size)
        with self._backdrop.as_target():
            atlas.texture.use()
            self._clip((0, 0, *self._size))
            self._shaders.look_at(self._size, (0, 0), up=-1)
            quads.draw(self._shaders)
        atlas.delete()

    def _update_layers(self, batches: list[Batch]) -> None:
        before, unnamed, changed = self._layers, itertools.count(), []
        self._layers = {}
        for batch in batches:
            name = next(unnamed) if batch.name is None else ("layer", batch.name)
            layer = before.get(name)
            if not layer or (layer.stamps is not batch.stamps and layer.stamps != batch.stamps):
                quads = layer.quads if layer else Quads(self._context)
                layer = _Layer(batch.stamps, {stamp[0] for stamp in batch.stamps}, quads)
                changed.append(layer)
            self._layers[name] = layer
        atlas, shelves = self._atlas, self._atlas.shelves
        atlas.hold(set().union(*(layer.pictures for layer in self._layers.values())))
        for layer in changed if atlas.shelves is shelves else self._layers.values():
            layer.quads.fill(layer.stamps, atlas.shelves.corners)

    def _draw_backdrop(self, area: Area) -> None:
        if self._backdrop:
            self._clip((0, 0, *self._size))
            self._backdrop.copy_to_window(area)
        else:
            colour = self._backdrop_stamps[0][5] if self._backdrop_stamps else (0, 0, 0, 255)
            self._clip(area)
            gl.glClearColor(*(channel / 255 for channel in colour))
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def _clip(self, area: Area) -> None:
        """Raw GL, because arcade would apply the pixel ratio."""
        x, y, width, height = area
        gl.glScissor(x, self._size[1] - y - height, width, height)
