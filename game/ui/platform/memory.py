"""Keeping the process small, and garbage collection out of the way of a move."""

import ctypes
import gc
import sys

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # glibc's numbers for its options


def keep_the_heap_compact() -> None:
    """Have glibc keep one heap, with large buffers outside it, so that freed memory is reused."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(_ARENA_MAX, 1)
        libc.mallopt(_MMAP_THRESHOLD, 2 << 20)
        libc.mallopt(_TRIM_THRESHOLD, 2 << 20)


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
