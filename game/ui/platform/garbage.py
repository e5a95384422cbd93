"""Collecting garbage when nobody is waiting for a frame: a full collection takes several."""

import contextlib
import ctypes
import gc
import sys


def after_launch() -> None:
    """What a launch has made stays for good, so no collection need look at it."""
    gc.freeze()
    gc.set_threshold(5000, 10, 200)
    gc.enable()


def between_games() -> None:
    gc.collect()
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):  # only glibc has it
            ctypes.CDLL(None).malloc_trim(0)
