"""Drawing the menu with no window, so that its pictures are ready when there is one."""

from game.ui.app import App
from game.ui.drawing import baked
from game.ui.host import NoWindow
from game.ui.screens.menu import MenuScreen

USUAL_SIZE = (1280, 720)


def rehearse_menu() -> None:
    app = App(NoWindow())
    app.push(MenuScreen(app))
    app.frame(USUAL_SIZE)


if __name__ == "__main__":
    with baked.noting() as pictures:
        rehearse_menu()
    baked.keep_only(pictures, baked.SHIPPED, effort=9)
