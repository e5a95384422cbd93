"""What lies behind everything else, drawn once and then copied wherever a frame is redrawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from arcade import ArcadeContext
from pyglet import gl

from game.ui.drawing.picture import Area
from game.ui.platform.textures import bgra_texture


class Backdrop:
    """It is stored as software GL stores a window, top row first, for a plain copy."""

    def __init__(self, context: ArcadeContext, size: tuple[int, int]) -> None:
        self._height = size[1]
        self._texture = bgra_texture(context, size)
        self._buffer: Any = context.framebuffer(color_attachments=[self._texture])

    @contextmanager
    def as_target(self) -> Iterator[None]:
        with self._buffer.activate():
            self._buffer.clear(color=(0, 0, 0, 255))
            yield

    def copy_to_window(self, area: Area) -> None:
        x, y, width, height = area
        source = x, y, x + width, y + height
        target = x, self._height - y, x + width, self._height - y - height
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._buffer.glo)
        gl.glBlitFramebuffer(*source, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)

    def delete(self) -> None:
        self._buffer.delete()
        self._texture.delete()
