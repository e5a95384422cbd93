"""Opening the window, with a plain message for each way in which a machine can refuse."""

import gc
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from components.faults import MachineFault
from game.ui.drawing import baked
from game.ui.platform.library_options import set_library_options
from game.ui.platform.memory import keep_the_heap_compact

if TYPE_CHECKING:
    from game.codes.challenge_codes import Claim
    from game.cup.cups import Cup
    from game.playthrough import Playthrough
    from game.ui.app import App
    from game.ui.platform.window import Window

_REINSTALL = "Unpack the whole archive again, or install Seedcade again."
_LIBRARY_ADVICE = {
    "win32": f"Install your graphics card's driver, which brings OpenGL. {_REINSTALL}",
    "darwin": f"macOS has all that is needed, so a file of Seedcade's is lost. {_REINSTALL}",
}
_INSTALL_COMMANDS = {
    "apt-get": "apt-get install libgl1 libx11-6 libxrender1 libfontconfig1 libfreetype6",
    "dnf": "dnf install mesa-libGL libX11 libXrender fontconfig freetype",
    "pacman": "pacman -S libglvnd libx11 libxrender fontconfig freetype2",
    "zypper": "zypper install Mesa-libGL1 libX11-6 libXrender1 fontconfig libfreetype6",
}


class NoDisplay(MachineFault):
    def __init__(self) -> None:
        super().__init__("There is no display. `seedcade text` plays without one.")


def launch(opening: "Playthrough | Claim | Cup | None") -> None:
    gc.disable()  # until the first frame: a launch makes many objects, and hardly any garbage
    try:
        with baked.noting() as pictures:
            window = open_window(at_home=not opening)
            window.app.begin(opening)
            window.paint()
            window.flip()
    except BaseException:
        gc.enable()  # `play` would have
        raise
    baked.forget_decoded()
    if not opening:
        window.app.writer.submit(partial(baked.cache, pictures))
    window.play()


def open_window(at_home: bool = False) -> "Window":
    """Open the window. A thread loads the driver and the app, and draws Home, in its pauses."""
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise NoDisplay
    set_library_options()
    keep_the_heap_compact()
    try:
        with _quick_turns(), ThreadPoolExecutor(1) as other_core:
            driver = other_core.submit(_driver_loader())
            if at_home:
                other_core.submit(baked.decode_home)
            from game.ui.platform.window import Window

            wait([driver])  # the window meets any fault again, and reports it
            return Window(partial(other_core.submit, _load_app, at_home))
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
            missing = f"A system library is missing ({error})."
            raise MachineFault(f"{missing}\n{library_advice()}") from None
        raise


def _driver_loader() -> Callable[[], object]:
    """A call that makes X11 load its OpenGL driver, which needs no interpreter while it works."""
    if sys.platform != "linux":
        return lambda: None
    import pyglet.gl

    screen = pyglet.display.get_display().get_default_screen()
    unmet = cast(Any, pyglet.gl.Config)(red_size=1024)  # so that none has to be read
    return partial(screen.get_matching_configs, unmet)


@contextmanager
def _quick_turns() -> Iterator[None]:
    """Shorten Python's thread switch interval, so that loading does not hold up driver calls."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0002)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


def _load_app(at_home: bool) -> type["App"]:
    from game.ui.app import App
    from game.ui.prerender import prerender_menu

    if at_home:
        with suppress(Exception):  # Home meets the fault again, and reports it
            prerender_menu()
    return App


def library_advice() -> str:
    """How to get the window's libraries on this system."""
    if sys.platform in _LIBRARY_ADVICE:
        return _LIBRARY_ADVICE[sys.platform]
    for manager, command in _INSTALL_COMMANDS.items():
        if shutil.which(manager):
            return f"Install it: sudo {command}"
    return "Install your system's packages for libGL, libX11, libXrender, fontconfig and freetype."
