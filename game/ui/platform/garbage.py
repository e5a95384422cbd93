"""Freeing memory when nobody is waiting for a frame: a full collection takes several."""

import contextlib
import ctypes
import gc
import sys
from typing import Any

from arcade import ArcadeContext
from arcade.gl import Program
from pyglet import gl

_M_MMAP_THRESHOLD = -3


def after_launch() -> None:
    """What a launch has made stays for good, so no collection need look at it."""
    gc.freeze()
    gc.set_threshold(1000, 10, 1000)
    gc.enable()
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, 1 << 18)  # or freed pictures stay in the heap


def free_shader_tools(context: ArcadeContext) -> None:
    """Once ours are compiled: arcade's own shaders are never used, and the compiler keeps 7 MB."""
    unused: list[Any] = [value for value in vars(context).values() if isinstance(value, Program)]
    for program in unused:
        program.delete()
    if gl.gl_info.have_extension("GL_ARB_ES2_compatibility"):
        gl.glReleaseShaderCompiler()


def between_games() -> None:
    gc.collect()
    return_free_memory()


def return_free_memory() -> None:
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)
