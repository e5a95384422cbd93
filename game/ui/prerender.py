"""Rasterising pictures before they are shown. Run as a module, it remakes assets/baked."""

from game.catalog import find_game
from game.playthrough import Playthrough
from game.start import new_start
from game.ui.app import App
from game.ui.drawing import baked
from game.ui.playing.host import NoWindow
from game.ui.screens.home.menu import MenuScreen

USUAL_SIZE = (1280, 720)


def prerender_menu() -> None:
    app = App(NoWindow())
    app.push(MenuScreen(app))
    for picture in {stamp[0] for batch in app.frame(USUAL_SIZE) for stamp in batch.stamps}:
        picture.decode_ahead()


def prerender_rooms() -> None:
    from game.ui.still import Studio  # which a launch does not need

    for seed in (1, 2, 3):
        run = Playthrough(new_start(find_game("adventure"), seed))
        studio = Studio(run, USUAL_SIZE, reveal=False, theme="dark")
        while not studio.live.play("auto").refusal:
            studio.app.frame(USUAL_SIZE)


if __name__ == "__main__":
    for prerender, folder in ((prerender_menu, baked.HOME), (prerender_rooms, baked.ROOMS)):
        with baked.noting() as pictures:
            prerender()
        baked.keep_only(pictures, folder)
