"""Collecting garbage when nobody is waiting for a frame: a full collection takes several."""

import contextlib
import ctypes
import gc
import sys

_M_MMAP_THRESHOLD = -3


def after_launch() -> None:
    """What a launch has made stays for good, so no collection need look at it."""
    gc.freeze()
    gc.set_threshold(5000, 10, 200)
    gc.enable()
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, 1 << 18)  # or freed pictures stay in the heap


def between_games() -> None:
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)
