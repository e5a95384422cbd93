"""The window's picture of a game, made with no window."""

from PIL import Image

from game.playthrough import Playthrough, Result
from game.ui.app import App
from game.ui.drawing.image_painter import paint_image
from game.ui.screens.game import GameScreen


class NoWindow:
    """A host with a clipboard of its own."""

    def __init__(self) -> None:
        self.clipboard = ""
        self.full_screen = self.has_quit = False

    def copy(self, text: str) -> None:
        self.clipboard = text

    def paste(self) -> str:
        return self.clipboard

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen

    def quit(self) -> None:
        self.has_quit = True


def draw_still(run: Playthrough, size: tuple[int, int], reveal: bool, last: Result) -> Image.Image:
    app = App(NoWindow(), clock=lambda: 0.0)
    screen = GameScreen(app, run, None, reveal)
    app.push(screen)
    if last is not run.opening:
        screen.live.hint = last.hint
        screen.live.view.played("", last)
    return paint_image(
        app.frame(size, min(1, size[0] / 1280, size[1] / 600) if size[0] < 800 else 1), size
    )
