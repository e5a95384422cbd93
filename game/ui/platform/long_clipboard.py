"""Reads a long text from X11's clipboard. It comes in pieces, and pyglet takes it for empty."""

import ctypes
import time
from typing import Any

from components.faults import BadInput, MachineFault
from components.words import tr
from game.storage.files import LARGEST_FILE
from game.ui.platform.pyglet_internals import x11_handles

NO_ANSWER = tr("The program that holds the clipboard does not answer.")
_OFFER = b"pieces follow"  # stands for a property that holds a number, not text
_WHOLE = 1 << 24  # in X11's units of four bytes


def read_pieces(window: Any, patience: float) -> str:
    """The text that the clipboard's owner has just offered in pieces, if it has."""
    if not (handles := x11_handles(window)):
        return ""
    from pyglet.libs.x11 import xlib

    x11: Any = xlib
    if _take_piece(x11, *handles) != _OFFER:  # taking the offer asks for the first piece
        return ""
    text, deadline = bytearray(), time.monotonic() + patience
    while (piece := _take_piece(x11, *handles)) != b"":
        if piece is not None:
            text += piece
            deadline = time.monotonic() + patience
        elif time.monotonic() > deadline:
            raise MachineFault(NO_ANSWER)
        else:
            time.sleep(0.001)
        if len(text) > LARGEST_FILE:
            raise BadInput(
                tr("The clipboard holds too much: the limit is {most} MB.", most=LARGEST_FILE >> 20)
            )
    return text.decode()


def _take_piece(xlib: Any, display: Any, window: int) -> bytes | None:
    """Read and delete the window's CLIPBOARD property. None if there is none yet."""
    name = xlib.XInternAtom(display, b"CLIPBOARD", False)
    kind, bits, count, rest = xlib.Atom(), ctypes.c_int(), ctypes.c_ulong(), ctypes.c_ulong()
    data = ctypes.POINTER(ctypes.c_ubyte)()
    results = map(ctypes.byref, (kind, bits, count, rest, data))
    xlib.XGetWindowProperty(display, window, name, 0, _WHOLE, True, xlib.AnyPropertyType, *results)
    if not kind.value:
        return None
    piece = ctypes.string_at(data, count.value) if bits.value == 8 else _OFFER
    xlib.XFree(data)
    return piece
