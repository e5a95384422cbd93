"""Paints frames with arcade's sprite lists, over a copy of their backdrop.

The driver is handed each batch as soon as it is ready, and draws it while the next is prepared.
"""

from typing import cast

from arcade import ArcadeContext
from arcade.gl import Framebuffer
from pyglet.math import Mat4

from game.ui.drawing.picture import UNTINTED, WHITE, Area, Batch, Picture, Rgba, Stamp
from game.ui.platform.sprite_lists import FrameSprites
from game.ui.platform.textures import Textures

_BLACK: list[Stamp] = [(WHITE, 0, 0, 1, 1, (0, 0, 0, 255), 0)]  # for a frame with no backdrop


def atlas_size(window: tuple[int, int]) -> tuple[int, int]:
    """Room for about three times what a game shows. It is doubled only if one frame needs more."""
    return max(1024, window[0]), max(1024, window[1] * 4 // 3)


class Painter:
    _backdrop: Framebuffer | Rgba  # a picture, or one plain colour
    _backdrop_stamps: list[Stamp]
    _has_begun: bool  # the window's buffer already holds the backdrop

    def __init__(self, context: ArcadeContext, size: tuple[int, int]) -> None:
        self._context = context
        self._shown: list[Batch] = []
        self._pictures: set[Picture] = set()
        self._fit(size)

    def resize(self, size: tuple[int, int]) -> None:
        self._sprites.clear()
        self._fit(size)

    def warm_up(self, *, smooth: bool) -> None:
        """Draw once, unseen, since drivers finish their shaders on first use."""
        if self._backdrop_stamps is _BLACK:
            self._keep_backdrop([(WHITE, 0, 0, 4, 4, UNTINTED, 0)] * 2)
        self.begin()
        self._draw_once([(WHITE, 0, 0, 4, 4, UNTINTED, 45 * smooth)])
        self._context.finish()
        self._has_begun = False

    def start_afresh(self) -> None:
        """Empty the atlas, which old pictures would only crowd."""
        self._sprites.clear()
        self._textures.clear()

    def tidy(self) -> None:
        """Empty a cluttered atlas now, while nothing waits, so that no later frame has to."""
        if self._textures.is_cluttered(self._pictures):
            self.start_afresh()
            self._make_room(self._pictures)
            list(self._sprites.show(self._shown))

    def begin(self) -> None:
        """After a flip, start on the next frame, on the guess that it has the same backdrop."""
        if self._has_begun:
            return
        context, self._has_begun = self._context, True
        if isinstance(self._backdrop, Framebuffer):
            context.copy_framebuffer(self._backdrop, context.screen)
            context.screen.use(force=True)  # the copy leaves the other bound for reading
        else:
            context.screen.clear(color=self._backdrop)
        context.flush()

    def forget_beginning(self) -> None:
        """Call this when the window is uncovered: what was drawn in a hidden part may be lost."""
        self._has_begun = False

    def paint(self, batches: list[Batch]) -> None:
        """Draw a frame's batches into the window's buffer, ready for a flip."""
        backdrop = batches[0].stamps if batches[0].is_backdrop else _BLACK
        self._shown = batches[batches[0].is_backdrop :]
        self._pictures = {stamp[0] for batch in self._shown for stamp in batch.stamps}
        self._textures.begin_frame()
        if backdrop is not self._backdrop_stamps:
            self._make_room(self._pictures)  # first, or the backdrop's could take their places
            self._keep_backdrop(backdrop)
        self.begin()
        self._has_begun = False
        self._make_room(self._pictures)
        for batch, runs in self._sprites.show(self._shown):
            self._look_at(batch.offset)
            self._clip(batch.clip)
            for run in runs:
                run.draw()
            self._context.flush()
        self._clip(None)

    def _fit(self, size: tuple[int, int]) -> None:
        self.size = size
        self._textures = Textures(self._context, atlas_size(size))
        self._sprites = FrameSprites(self._textures)
        self._keep_backdrop(_BLACK)
        self._clip(None)

    def _make_room(self, pictures: set[Picture]) -> None:
        """Put these pictures in the atlas, emptying it first if they do not fit."""
        if not self._textures.add(pictures):
            self.start_afresh()
            self._textures.grow_to_hold(pictures)

    def _keep_backdrop(self, stamps: list[Stamp]) -> None:
        """Draw the backdrop into its own buffer. A sky that fills it never enters the atlas."""
        self._backdrop_stamps, self._has_begun, (width, height) = stamps, False, self.size
        if len(stamps) == 1 and stamps[0][0] is WHITE:
            self._backdrop = stamps[0][5]
            return
        if not isinstance(self._backdrop, Framebuffer):
            texture = self._context.texture(self.size)
            self._backdrop = self._context.framebuffer(color_attachments=[texture])
        filling = (width / 2, height / 2, width, height, UNTINTED, 0)
        if stamps[0][0].size == self.size and stamps[0][1:] == filling:
            sky, *stamps = stamps
            self._backdrop.color_attachments[0].write(sky[0].image.tobytes("raw", "RGBA", 0, -1))
        else:
            self._backdrop.clear(color=(0, 0, 0, 255))
        with self._backdrop.activate():
            self._draw_once(stamps)

    def _draw_once(self, stamps: list[Stamp]) -> None:
        self._make_room({stamp[0] for stamp in stamps})
        self._look_at((0, 0))
        sprites = FrameSprites(self._textures)
        for _, runs in sprites.show([Batch(stamps)]):
            for run in runs:
                run.draw()
        sprites.clear()

    def _look_at(self, offset: tuple[int, int]) -> None:
        (width, height), (x, y) = self.size, offset
        self._context.projection_matrix = Mat4.orthogonal_projection(
            -x, width - x, y - height, y, -1, 1
        )

    def _clip(self, area: Area | None) -> None:
        """Limit drawing in the window to an area given in physical pixels."""
        if area:
            box = area[0], self.size[1] - area[1] - area[3], area[2], area[3]
            ratio = self._context.window.get_pixel_ratio()
            area = cast(Area, tuple((n + 0.5) / ratio for n in box))  # or arcade loses a pixel
        self._context.screen.scissor = area
