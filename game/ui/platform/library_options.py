"""The options that pyglet reads when it is imported."""

import contextlib
import locale
import os
import sys


def set_library_options() -> None:
    os.environ["PYGLET_AUDIO"] = "silent"  # or importing arcade prints a page of ALSA errors
    os.environ.setdefault("PYGLET_DEBUG_GL", "0")  # which would check every GL call for an error
    os.environ["PYGLET_SHADOW_WINDOW"] = "0"  # as arcade would set it, but a launch needs it sooner
    if sys.platform == "linux":
        _type_in_utf8()


def _type_in_utf8() -> None:
    """Switch to a UTF-8 locale. In any other, pyglet raises on a key that is not ASCII."""
    for name in ("C.UTF-8", "en_US.UTF-8"):
        with contextlib.suppress(ValueError):  # Python may not know the locale's name
            if locale.getlocale()[1] == "UTF-8":
                return
        with contextlib.suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, name)
