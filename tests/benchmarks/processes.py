"""Measuring whole processes, on Linux."""

import contextlib
import ctypes
import os
import subprocess
import time
from functools import cache

from tests.benchmarks.window import display
from tests.playing import PROJECT

Address = ctypes.c_void_p


def processor_seconds(pid):
    """Of all its threads, in the scheduler's nanoseconds."""
    total = 0
    for thread in os.listdir(f"/proc/{pid}/task"):
        with contextlib.suppress(OSError), open(f"/proc/{pid}/task/{thread}/schedstat") as stat:
            total += int(stat.read().split()[0])
    return total / 1e9


def idle_percent(pid, seconds=4):
    before = processor_seconds(pid)
    time.sleep(seconds)
    return 100 * (processor_seconds(pid) - before) / seconds


@cache
def _x11():
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = x11.XGetImage.restype = x11.XDefaultRootWindow.restype = Address
    connection = Address(x11.XOpenDisplay(display().encode()))
    return x11, connection, Address(x11.XDefaultRootWindow(connection))


def is_lit():
    """Whether a window shows, in the corner or the middle. Reading all would take half a core."""
    return is_pixel_lit(100, 100) or is_pixel_lit(640, 100)


def is_pixel_lit(x, y):
    x11, connection, root = _x11()
    all_planes, z_pixmap = ctypes.c_ulong(-1), 2
    image = Address(x11.XGetImage(connection, root, x, y, 1, 1, all_planes, z_pixmap))
    pixel = x11.XGetPixel(image, 0, 0)
    x11.XDestroyImage(image)
    return bool(pixel & 0xFFFFFF)


@contextlib.contextmanager
def launched(command, **environment):
    """The process, and the ms until the black display first showed something."""
    while is_lit():
        time.sleep(0.05)
    began = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=PROJECT, env=os.environ | environment, **quiet) as process:
        try:
            while not is_lit():
                assert process.poll() is None and time.perf_counter() < began + 60, command
                time.sleep(0.003)
            yield process, 1000 * (time.perf_counter() - began)
        finally:
            process.kill()
