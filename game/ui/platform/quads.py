"""Stamps as rectangles in an arcade vertex buffer.

A `SpriteList` keeps an object for each sprite. Matching those to a frame's stamps took longer
than writing the whole buffer again does.
"""

from collections.abc import Mapping
from struct import Struct

from arcade import ArcadeContext
from arcade.gl import BufferDescription
from pyglet import gl

from game.ui.drawing.picture import Picture, Stamp
from game.ui.drawing.smoothing import Run, smoothing_runs

_QUAD = Struct("9f4B")
_LAYOUT = "2f 2f 1f 4f 4f1", ["centre", "size", "degrees", "source", "tint"]
_CORNERS = 6  # of two triangles, each with a copy of the quad: llvmpipe is slow at instancing
_VERTEX_SHADER = """#version 330
uniform sampler2D pictures;
uniform vec4 view;  // from pixels to the screen: a scale, then a shift
in vec2 centre, size;
in float degrees;
in vec4 source, tint;
out vec2 at;
flat out vec4 colour;

void main() {
    int number = gl_VertexID % 6;
    vec2 corner = vec2(50 >> number & 1, 44 >> number & 1);  // 00 10 01, 01 10 11
    vec2 arm = (corner - 0.5) * size;
    float angle = radians(degrees);
    if (angle != 0.0) arm = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * arm;
    gl_Position = vec4((centre + arm) * view.xy + view.zw, 0.0, 1.0);
    at = (source.xy + corner * source.zw) / vec2(textureSize(pictures, 0));
    colour = tint;
}
"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D pictures;
in vec2 at;
flat in vec4 colour;
out vec4 pixel;

void main() {
    pixel = texture(pictures, at) * colour;
}
"""


class QuadShader:
    def __init__(self, context: ArcadeContext) -> None:
        self.program = context.program(
            vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER
        )
        self._unsmoothed = gl.GLuint()  # a third quicker under software GL
        gl.glGenSamplers(1, self._unsmoothed)
        for scaling in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glSamplerParameteri(self._unsmoothed, scaling, gl.GL_NEAREST)

    def look_at(self, size: tuple[int, int], offset: tuple[int, int], up: int = 1) -> None:
        """With an `up` of -1 the picture is drawn upside down."""
        across, down = 2 / size[0], -2 * up / size[1]
        self.program["view"] = across, down, offset[0] * across - 1, offset[1] * down + up

    def smooth(self, on: bool) -> None:
        gl.glBindSampler(0, 0 if on else self._unsmoothed)


class Quads:
    def __init__(self, context: ArcadeContext) -> None:
        self._buffer = context.buffer(reserve=_QUAD.size * _CORNERS, usage="dynamic")
        self._geometry = context.geometry([BufferDescription(self._buffer, *_LAYOUT)])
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
        self._runs = smoothing_runs(stamps)

    def draw(self, shader: QuadShader) -> None:
        for first, end, is_smoothed in self._runs:
            shader.smooth(is_smoothed)
            count = (end - first) * _CORNERS
            self._geometry.render(shader.program, first=first * _CORNERS, vertices=count)
