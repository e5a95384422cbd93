"""Textures as software GL stores a window, in BGRA, which it copies and samples far faster."""

from typing import Any

from arcade import ArcadeContext
from pyglet import gl


def bgra_texture(context: ArcadeContext, size: tuple[int, int]) -> Any:
    """The order is the driver's own affair: it is still written and read as RGBA."""
    texture = context.texture(size, wrap_x=gl.GL_CLAMP_TO_EDGE, wrap_y=gl.GL_CLAMP_TO_EDGE)
    texture.use()
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
    )
    return texture
