"""Presses real X keys from a process of its own, so that a busy window cannot delay them.

Each line in is a pause in seconds and a key. Each line out is the time at which it went down.
"""

import ctypes
import sys
import time


def type_keys():
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    for pause, name in map(str.split, sys.stdin):
        code = x11.XKeysymToKeycode(display, x11.XStringToKeysym(name.encode())) & 0xFF
        time.sleep(float(pause))
        print(time.monotonic(), flush=True)
        for is_down in (True, False):
            xtest.XTestFakeKeyEvent(display, code, is_down, 0)
        x11.XFlush(display)


if __name__ == "__main__":
    type_keys()
