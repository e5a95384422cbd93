"""The window's own buffers: only those that flat pictures need, and what a flip does to them."""

from typing import Any

import pyglet
from pyglet import gl


class Surface(pyglet.window.Window):  # type: ignore[misc]
    """It goes between arcade's window and pyglet's, because arcade has no such options."""

    holds_last_frame = False
    _flip_only_copies: bool | None = None

    def __init__(self, *, config: gl.Config, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, **options)

    def flip(self) -> None:
        """Software GL usually shows a copy of its buffer. A GPU is quick enough to draw it all."""
        is_trial = self._flip_only_copies is None
        before = is_trial and gl.gl_info.get_renderer().startswith("llvmpipe") and self._sample()
        super().flip()
        if is_trial:
            self._flip_only_copies = bool(before) and before == self._sample()
        self.holds_last_frame = bool(self._flip_only_copies)

    def _sample(self) -> bytes:
        width, height = self.get_framebuffer_size()
        row = (gl.GLubyte * (4 * width))()
        gl.glReadPixels(0, height // 2, width, 1, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, row)
        return bytes(row)
