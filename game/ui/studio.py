"""Pictures and GIFs of a run, drawn by a second app that has no window."""

from collections.abc import Callable, Generator
from typing import Protocol

from PIL import Image, ImageOps

from game.playthrough import Playthrough, Result
from game.ui.drawing.canvas import NARROW, WIDE
from game.ui.drawing.gif import GifWriter
from game.ui.drawing.image_painter import ImagePainter
from game.ui.drawing.picture import Batch
from game.ui.playing.host import Host, NoWindow
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.play.game import GameScreen

Size = tuple[int, int]

MOST_POSITIONS = 150  # in a film; a longer run is thinned
_MOST_ANIMATED_MOVES = 60  # a longer run shows only where each move ends
_MOST_FRAMES = 240  # after which animation is skipped
_SMALLEST_RATIO = 0.4  # below which a picture is drawn larger, and then shrunk
_FRAME_MS, _REST_MS, _THINNED_MS, _LAST_MS = 70, 160, 130, 2500


class Drawn(Navigator, Protocol):
    """The app, as a studio sees it."""

    theme: str

    def frame(self, pixels: Size, pixel_ratio: float = 1) -> list[Batch]: ...


NewApp = Callable[[Host, Callable[[], float]], Drawn]


class AppStudio:
    def __init__(
        self, new_app: NewApp, run: Playthrough, size: Size, reveal: bool, theme: str
    ) -> None:
        self.now, self.size = 0.0, size
        self.app = new_app(NoWindow(), lambda: self.now)
        self.app.theme, self.app.last_input_at = theme, -60
        screen = GameScreen(self.app, run, None, reveal)
        self.app.push(screen)
        self.live, self._painter = screen.live, ImagePainter()

    def shoot(self, after_ms: int = 0) -> Image.Image:
        """Advance the studio's clock by `after_ms`, and paint a frame."""
        self.now += after_ms / 1000
        width, height = self.size
        fits = any(width >= w and height >= h for w, h in (WIDE, NARROW))
        ratio = 1 if fits else min(width / 1280, height / 720)
        if ratio >= _SMALLEST_RATIO:
            return self._painter.paint(self.app.frame(self.size, ratio), self.size)
        # At half the usual scale. A very thin picture is this one between two plain bands.
        larger = round(min(width / ratio / 2, 1280)), round(min(height / ratio / 2, 720))
        picture = self._painter.paint(self.app.frame(larger, 0.5), larger)
        corner = tuple(picture.crop((0, 0, 1, 1)).tobytes())
        return ImageOps.pad(picture, self.size, Image.Resampling.LANCZOS, corner)


def take_picture(
    new_app: NewApp,
    run: Playthrough,
    size: Size,
    reveal: bool = False,
    last: Result | None = None,
    theme: str = "dark",
) -> Image.Image:
    studio = AppStudio(new_app, run.copy_at(run.moves), size, reveal, theme)
    if last and last is not run.opening:
        studio.live.hint = last.hint
        studio.live.view.played("", last)
    return studio.shoot()


def take_film(
    new_app: NewApp, run: Playthrough, size: Size, reveal: bool = False, theme: str = "dark"
) -> Generator[float, None, bytes]:
    """Make a GIF of a run, yielding the share that is done. Returns its bytes."""
    copy = run.copy_at(0)
    studio, gif, first = AppStudio(new_app, copy, size, reveal, theme), GifWriter(), copy.moves
    if copy.clocked:
        return (yield from _film_by_the_clock(studio, run.stamp))
    length, frames = run.moves - first, 0
    positions = min(length, MOST_POSITIONS)
    gif.add(studio.shoot(), 4 * _REST_MS)
    for index in range(1, positions + 1):
        wanted = first + index * length // positions
        if wanted > copy.moves + 1:
            studio.live.seek(wanted)
        else:
            studio.live.play("redo")
        animator = studio.live.animator
        while animator.busy and length <= _MOST_ANIMATED_MOVES and frames < _MOST_FRAMES:
            gif.add(studio.shoot(_FRAME_MS), _FRAME_MS)
            frames += 1
        animator.finish()
        rest = _REST_MS if length <= _MOST_ANIMATED_MOVES else _THINNED_MS
        gif.add(studio.shoot(rest), rest)
        yield index / positions
    if positions:
        gif.add(studio.shoot(_LAST_MS), _LAST_MS)
    return gif.finish()


def _film_by_the_clock(studio: AppStudio, end_ms: int) -> Generator[float, None, bytes]:
    """Make a GIF of a real-time run, speeded up if it is long."""
    gif, first_ms = GifWriter(), studio.live.run.stamp
    frames = max(1, min(_MOST_FRAMES, (end_ms - first_ms) // _FRAME_MS))
    gif.add(studio.shoot(), 4 * _REST_MS)
    for index in range(1, frames + 1):
        studio.live.watch_until(first_ms + index * (end_ms - first_ms) // frames)
        gif.add(studio.shoot(_FRAME_MS), _FRAME_MS)
        yield index / frames
    gif.add(studio.shoot(_LAST_MS), _LAST_MS)
    return gif.finish()
