"""Keeping the process small, and garbage collection out of the way of a move."""

import ctypes
import gc
import sys


def settle_collector() -> None:
    """Turn garbage collection on, and exempt all that the launch made."""
    gc.freeze()
    gc.set_threshold(1000, 10, 1000)
    gc.enable()


def free_memory() -> None:
    """Collect garbage, and ask glibc to hand back the freed pages that it would otherwise keep."""
    gc.collect()
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)
