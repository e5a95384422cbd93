"""Paints frames with arcade's sprite lists, over a copy of their backdrop.

A window's buffer may hold anything after a flip, so most frames are painted whole. A crowded one is
kept in a buffer of the painter's own, where only the areas that have changed are mended.
"""

from typing import cast

from arcade import ArcadeContext
from arcade.gl import Framebuffer
from PIL import Image
from pyglet.math import Mat4

from game.ui.drawing.damage import Damage, overlap
from game.ui.drawing.picture import UNTINTED, WHITE, Area, Batch, Picture, Rgba, Stamp
from game.ui.platform.sprite_lists import FrameSprites
from game.ui.platform.textures import Textures

_BLACK: list[Stamp] = [(WHITE, 0, 0, 1, 1, (0, 0, 0, 255), 0)]  # for a frame with no backdrop
_STRIP = 48  # rows
_CROWDED = 480  # stamps in layers that seldom change: the tiles of an expert's minefield


def atlas_size(window: tuple[int, int]) -> tuple[int, int]:
    """Room for about three times what a game shows. It is doubled only if one frame needs more."""
    return max(1024, window[0]), max(1024, window[1] * 4 // 3)


def _fill(buffer: Framebuffer, image: Image.Image) -> None:
    """Copy an image into a buffer of its size, in strips: two whole copies would be slower."""
    for top in range(0, image.height, _STRIP):
        bottom = min(top + _STRIP, image.height)
        pixels = image.crop((0, top, image.width, bottom)).tobytes("raw", "RGBA", 0, -1)
        area = 0, image.height - bottom, image.width, bottom - top
        buffer.color_attachments[0].write(pixels, viewport=area)


class Painter:
    _backdrop: Framebuffer | Rgba  # a picture, or one plain colour
    _backdrop_stamps: list[Stamp]
    _has_begun: bool  # the window's buffer already holds the backdrop
    _kept: Framebuffer | None = None  # the last frame, if it was crowded
    _damage: Damage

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
        self._begin()
        self._draw_once([(WHITE, 0, 0, 4, 4, UNTINTED, 45 * smooth)], self._context.screen)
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

    def begin_next(self) -> None:
        """After a flip, lay the same backdrop again, so that the next frame need not wait."""
        if not self._kept:
            self._begin()

    def forget_beginning(self) -> None:
        """Have the next frame lay its backdrop anew, since an uncovered window may lose it."""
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
        self._make_room(self._pictures)
        in_layers = sum(len(batch.stamps) for batch in self._shown if batch.name is not None)
        if in_layers >= _CROWDED and isinstance(self._backdrop, Framebuffer):
            self._mend(self._backdrop)
        else:
            self._kept = None
            self._begin()
            self._draw(self._sprites, self._shown, self._context.screen, [self._whole])
        self._has_begun = False

    def _fit(self, size: tuple[int, int]) -> None:
        self.size, self._whole = size, (0, 0, *size)
        self._textures = Textures(self._context, atlas_size(size))
        self._sprites = FrameSprites(self._textures)
        self._keep_backdrop(_BLACK)
        self._context.screen.scissor = None

    def _make_room(self, pictures: set[Picture]) -> None:
        """Put these pictures in the atlas, emptying it first if they do not fit."""
        if not self._textures.add(pictures):
            self.start_afresh()
            self._textures.grow_to_hold(pictures)

    def _begin(self) -> None:
        """Lay the backdrop in the window's buffer."""
        if self._has_begun:
            return
        if isinstance(self._backdrop, Framebuffer):
            self._copy_to_window(self._backdrop)
        else:
            self._context.screen.clear(color=self._backdrop)
        self._context.flush()
        self._has_begun = True

    def _mend(self, backdrop: Framebuffer) -> None:
        """Redraw the changed areas of the kept frame, and copy it to the window."""
        if not self._kept:
            self._kept, self._damage = self._new_buffer(), Damage(self.size)
        frame, areas = self._kept, self._damage.since_last(self._shown)
        with frame.activate():
            for area in areas:
                self._clip(frame, area)
                self._context.copy_framebuffer(backdrop, frame)
            self._draw(self._sprites, self._shown, frame, areas)
        self._copy_to_window(frame)

    def _keep_backdrop(self, stamps: list[Stamp]) -> None:
        """Draw the backdrop into its own buffer. A sky that fills it never enters the atlas."""
        self._backdrop_stamps, self._has_begun, self._kept = stamps, False, None
        if len(stamps) == 1 and stamps[0][0] is WHITE:
            self._backdrop = stamps[0][5]
            return
        if not isinstance(self._backdrop, Framebuffer):
            self._backdrop = self._new_buffer()
        width, height = self.size
        filling = (width / 2, height / 2, width, height, UNTINTED, 0)
        if stamps[0][0].size == self.size and stamps[0][1:] == filling:
            sky, *stamps = stamps
            _fill(self._backdrop, sky[0].image)
        else:
            self._backdrop.clear(color=(0, 0, 0, 255))
        with self._backdrop.activate():
            self._draw_once(stamps, self._backdrop)

    def _new_buffer(self) -> Framebuffer:
        return self._context.framebuffer(color_attachments=[self._context.texture(self.size)])

    def _copy_to_window(self, buffer: Framebuffer) -> None:
        self._context.copy_framebuffer(buffer, self._context.screen)
        self._context.screen.use(force=True)  # the copy leaves the other bound for reading

    def _draw_once(self, stamps: list[Stamp], target: Framebuffer) -> None:
        self._make_room({stamp[0] for stamp in stamps})
        sprites = FrameSprites(self._textures)
        self._draw(sprites, [Batch(stamps)], target, [self._whole])
        sprites.clear()

    def _draw(
        self, sprites: FrameSprites, batches: list[Batch], target: Framebuffer, areas: list[Area]
    ) -> None:
        """Draw the batches on `target`, only within `areas`.

        The driver is handed each batch as it is ready, to draw while the next is made.
        """
        for batch, runs in sprites.show(batches):
            self._look_at(batch.offset)
            for part in (overlap(batch.clip or area, area) for area in areas):
                if all(part[2:]):
                    self._clip(target, part)
                    for run in runs:
                        run.draw()
            if target.is_default:
                self._context.flush()
        target.scissor = None

    def _look_at(self, offset: tuple[int, int]) -> None:
        (width, height), (x, y) = self.size, offset
        self._context.projection_matrix = Mat4.orthogonal_projection(
            -x, width - x, y - height, y, -1, 1
        )

    def _clip(self, target: Framebuffer, area: Area) -> None:
        """Limit drawing on `target` to an area given in physical pixels."""
        box = area[0], self.size[1] - area[1] - area[3], area[2], area[3]
        if target.is_default:  # the half keeps arcade from rounding a pixel away
            box = cast(Area, tuple((n + 0.5) / self._context.window.get_pixel_ratio() for n in box))
        target.scissor = box
