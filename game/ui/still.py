"""The window's picture of a game, and its GIF of a run, for a program that has no window."""

from collections.abc import Generator

from PIL import Image

from game.playthrough import Playthrough, Result
from game.ui.app import App
from game.ui.studio import AppStudio, Size, take_film, take_picture


class Studio(AppStudio):
    def __init__(self, run: Playthrough, size: Size, reveal: bool, theme: str) -> None:
        super().__init__(App, run, size, reveal, theme)


def draw_still(
    run: Playthrough,
    size: Size,
    reveal: bool = False,
    last: Result | None = None,
    theme: str = "dark",
) -> Image.Image:
    return take_picture(App, run, size, reveal, last, theme)


def film(
    run: Playthrough, size: Size, reveal: bool = False, theme: str = "dark"
) -> Generator[float, None, bytes]:
    """Yields the share that is done, and returns a GIF."""
    return take_film(App, run, size, reveal, theme)
