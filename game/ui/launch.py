"""Opening the window, with a plain message for each way in which a machine can refuse."""

import os
import signal
import sys
from typing import TYPE_CHECKING

from components.faults import MachineFault
from game.challenges import Claim
from game.playthrough import Playthrough

if TYPE_CHECKING:
    from game.ui.platform.window import Window

_LIBRARIES = "libgl1 libx11-6 libxrender1 libfontconfig1 libfreetype6"


class NoDisplay(MachineFault):
    def __init__(self) -> None:
        super().__init__("There is no display. `seedcade text` plays without one.")


def launch(opening: Playthrough | Claim | None) -> None:
    window = open_window()
    window.app.begin(opening)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that the game is saved
    window.play()


def open_window() -> "Window":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise NoDisplay
    os.environ["PYGLET_AUDIO"] = "silent"  # or importing arcade prints a page of ALSA errors
    try:
        from game.ui.platform.window import Window

        return Window()
    except Exception as error:
        kinds = {kind.__name__ for kind in type(error).__mro__}  # pyglet's differ by system
        if "NoSuchDisplayException" in kinds:
            raise NoDisplay from None
        if kinds & {"ContextException", "NoSuchConfigException", "NoOpenGLException"}:
            raise MachineFault(
                "The window needs OpenGL 3.3, and this graphics driver is older. "
                "`seedcade text` plays without it."
            ) from None
        if kinds & {"ImportError", "AttributeError"} and "arcade" not in sys.modules:
            raise MachineFault(
                f"A system library is missing ({error}).\n"
                f"On Debian or Ubuntu: sudo apt-get install {_LIBRARIES}"
            ) from None
        raise
