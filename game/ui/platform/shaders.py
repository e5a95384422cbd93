"""The shaders that draw quads: one that tints, and a plain one.

llvmpipe has a path for rectangles that is three times as fast. It takes a shader that only reads a
BGRA texture, and upright quads that the viewport does not cut. One quad that is slanted, or has a
`flat` input, slows all that lies within 64 pixels of it.
"""

from typing import Any

from arcade import ArcadeContext
from pyglet import gl

from game.ui.drawing.runs import SMOOTHING, TINTING

_VERTEX_SHADER = """#version 330
uniform sampler2D pictures;
uniform vec4 view;  // from pixels to the viewport: a scale, then a shift
layout(location = 0) in vec2 centre;
layout(location = 1) in vec2 size;
layout(location = 2) in float degrees;
layout(location = 3) in vec4 source;
layout(location = 4) in vec4 tint;
out vec2 at;
out vec4 colour;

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
in vec4 colour;
out vec4 pixel;

void main() {
    pixel = %s;
}
"""
_PLAIN = "texture(pictures, at)"
# `clamp` keeps it off the fast path, on which Mesa 22.3 draws a tinted quad as a blank.
_TINTED = f"clamp({_PLAIN} * colour, 0.0, 1.0)"
_VIEWPORT = 8192  # pixels a side, where the window and the driver allow


class QuadShaders:
    def __init__(self, context: ArcadeContext) -> None:
        self._plain, self.tinted = (
            context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER % pixel)
            for pixel in (_PLAIN, _TINTED)
        )
        self._largest_viewport = min(context.info.MAX_VIEWPORT_DIMS)
        self._unsmoothed = gl.GLuint()
        gl.glGenSamplers(1, self._unsmoothed)
        for scaling in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glSamplerParameteri(self._unsmoothed, scaling, gl.GL_NEAREST)
        for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glSamplerParameteri(self._unsmoothed, axis, gl.GL_CLAMP_TO_EDGE)

    def look_at(self, size: tuple[int, int], offset: tuple[int, int], up: int = 1) -> None:
        """With an `up` of -1 the picture is drawn upside down."""
        reach = min(self._largest_viewport, max(_VIEWPORT, *size) + 1) // 2
        left, bottom = size[0] // 2, size[1] // 2  # of the window's middle
        gl.glViewport(left - reach, bottom - reach, 2 * reach, 2 * reach)
        x, y = offset[0] - left, offset[1] - (size[1] - bottom if up > 0 else bottom)
        for program in (self._plain, self.tinted):
            program["view"] = 1 / reach, -up / reach, x / reach, -up * y / reach

    def use(self, needs: int) -> None:
        program: Any = self.tinted if needs & TINTING else self._plain
        program.use()
        gl.glBindSampler(0, 0 if needs & SMOOTHING else self._unsmoothed)
