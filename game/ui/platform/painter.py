"""Paints frames with arcade's sprite lists, into a buffer of which only what changed is redrawn."""

from typing import cast

from arcade import ArcadeContext
from arcade.gl import Framebuffer
from pyglet.math import Mat4

from game.ui.drawing.damage import Damage, overlap
from game.ui.drawing.picture import UNTINTED, WHITE, Area, Batch, Picture, Stamp
from game.ui.platform.sprite_lists import FrameSprites
from game.ui.platform.textures import Textures


def atlas_size(window: tuple[int, int]) -> tuple[int, int]:
    """Room for about three times what a game shows. It is doubled only if one frame needs more."""
    return max(1024, window[0]), max(1024, window[1] * 4 // 3)


class Painter:
    # The last frame and its backdrop. A window's own buffer may hold anything after a flip.
    _buffers: tuple[Framebuffer, Framebuffer] | None
    _backdrop_stamps: list[Stamp] | None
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
        stamp = WHITE, 0, 0, 4, 4, UNTINTED, 45 * smooth
        self.paint([Batch([stamp, stamp], is_backdrop=True), Batch([stamp])])
        self._context.finish()

    def start_afresh(self) -> None:
        """Empty the atlas, which old pictures would only crowd."""
        self._sprites.clear()
        self._textures.clear()

    def tidy(self) -> None:
        """Empty a cluttered atlas now, while nothing waits, so that no later frame has to."""
        if self._textures.is_cluttered(self._pictures):
            self.start_afresh()
            self._load()

    def paint(self, batches: list[Batch]) -> None:
        """Draw a frame's batches into the window's buffer, ready for a flip."""
        context, whole = self._context, (0, 0, *self.size)
        backdrop = batches[0].stamps if batches[0].is_backdrop else []
        shown = batches[batches[0].is_backdrop :]
        is_plain = len(backdrop) == 1 and backdrop[0][0] is WHITE  # copying would cost more
        self._shown = shown
        self._pictures = {stamp[0] for batch in shown for stamp in batch.stamps}
        self._textures.begin_frame(self._pictures)
        if is_plain:
            self._drop_buffers()
            self._load()
            context.screen.clear(color=backdrop[0][5])
            return self._draw(context.screen, shown, [whole])
        frame, behind = self._buffers = self._buffers or (self._new_buffer(), self._new_buffer())
        if backdrop is not self._backdrop_stamps:
            self._paint_backdrop(behind, backdrop)
        self._load()
        areas = self._damage.since_last(batches)
        with frame.activate():
            for area in areas:
                self._clip(frame, area)
                context.copy_framebuffer(behind, frame)
            self._draw(frame, shown, areas)
        context.copy_framebuffer(frame, context.screen)
        context.screen.use(force=True)  # the copy leaves the other bound for reading

    def _fit(self, size: tuple[int, int]) -> None:
        self.size = size
        self._textures = Textures(self._context, atlas_size(size))
        self._sprites = FrameSprites(self._textures)
        self._drop_buffers()

    def _new_buffer(self) -> Framebuffer:
        return self._context.framebuffer(color_attachments=[self._context.texture(self.size)])

    def _drop_buffers(self) -> None:
        self._buffers = self._backdrop_stamps = None
        self._damage = Damage(self.size)

    def _draw(self, target: Framebuffer, batches: list[Batch], areas: list[Area]) -> None:
        for number, batch in enumerate(batches):
            self._look_at(batch.offset)
            for x, y, width, height in (overlap(batch.clip or area, area) for area in areas):
                if width and height:
                    self._clip(target, (x, y, width, height))
                    within = x - batch.offset[0], y - batch.offset[1], width, height
                    self._sprites.draw(number, within)
        target.scissor = None

    def _load(self) -> None:
        """Make the textures and sprites of the latest frame."""
        self._make_room(self._pictures)
        self._sprites.show([batch.stamps for batch in self._shown])

    def _make_room(self, pictures: set[Picture]) -> None:
        """Put these pictures in the atlas, emptying it first if they do not fit."""
        if not self._textures.add(pictures):
            self.start_afresh()
            self._textures.grow_to_hold(pictures)

    def _paint_backdrop(self, buffer: Framebuffer, stamps: list[Stamp]) -> None:
        """Draw the backdrop into its own buffer. A sky that fills it never enters the atlas."""
        self._backdrop_stamps, (width, height) = stamps, self.size
        filling = (width / 2, height / 2, width, height, UNTINTED, 0)
        if stamps and stamps[0][0].size == self.size and stamps[0][1:] == filling:
            sky, *stamps = stamps
            buffer.color_attachments[0].write(sky[0].image.tobytes("raw", "RGBA", 0, -1))
        else:
            buffer.clear(color=(0, 0, 0, 255))
        self._make_room({stamp[0] for stamp in stamps})
        sprites = FrameSprites(self._textures)
        sprites.show([stamps])
        with buffer.activate():
            self._look_at((0, 0))
            sprites.draw(0, (0, 0, *self.size))
        sprites.clear()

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
