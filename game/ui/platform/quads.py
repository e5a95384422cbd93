"""Stamps as rectangles in an arcade vertex buffer.

A `SpriteList` keeps an object for each sprite. Matching those to a frame's stamps took longer
than writing the whole buffer again does.
"""

from collections.abc import Mapping
from struct import Struct
from typing import Any

from arcade import ArcadeContext
from arcade.gl import BufferDescription
from pyglet import gl

from game.ui.drawing.picture import Picture, Stamp
from game.ui.drawing.runs import Run, runs_of
from game.ui.platform.shaders import QuadShaders

_QUAD = Struct("9f4B")
_LAYOUT = "2f 2f 1f 4f 4f1", ["centre", "size", "degrees", "source", "tint"]
_CORNERS = 6  # of two triangles, each with a copy of the quad: llvmpipe is slow at instancing


class Quads:
    def __init__(self, context: ArcadeContext) -> None:
        self._buffer = context.buffer(reserve=_QUAD.size * _CORNERS, usage="dynamic")
        self._geometry: Any = context.geometry([BufferDescription(self._buffer, *_LAYOUT)])
        self._runs: list[Run] = []

    def fill(self, stamps: list[Stamp], corners: Mapping[Picture, tuple[int, int]]) -> None:
        pack = _QUAD.pack
        data = b"".join(
            [
                pack(x, y, width, height, angle, *corners[picture], *picture.size, *tint) * _CORNERS
                for picture, x, y, width, height, tint, angle in stamps
            ]
        )
        self._buffer.orphan(len(data))
        self._buffer.write(data)
        self._runs = runs_of(stamps)

    def draw(self, shaders: QuadShaders) -> None:
        """Both shaders lay their inputs out alike, so one vertex array serves."""
        gl.glBindVertexArray(self._geometry.instance(shaders.tinted).glo)
        for first, end, needs in self._runs:
            shaders.use(needs)
            gl.glDrawArrays(gl.GL_TRIANGLES, first * _CORNERS, (end - first) * _CORNERS)
