"""What pyglet does not tell of the keyboard, the wheel and screen readers, asked of the system."""

import ctypes
from functools import cache
from importlib import import_module
from typing import Any

import pyglet
from pyglet.window import key

from game.ui.input.habits import MAC, WINDOWS, X11
from game.ui.input.keymap import Layout
from game.ui.platform.pyglet_internals import x11_handles

_X11_CORE_KEYBOARD, _X11_GROUP_SHIFT = 0x100, 13
_SCAN_CODE_TO_KEY, _KEY_TO_CHARACTER = 1, 2  # for Windows' MapVirtualKey
_GET_SCREEN_READER, _SYNCHRONIZE = 0x46, 0x100000
_MAC_KEY_EVENTS = (10, 11)  # down and up
_IS_MAC, _IS_WINDOWS = pyglet.compat_platform == "darwin", pyglet.compat_platform == "win32"


def symbol_name(symbol: int | None) -> str:
    """pyglet's name for a key symbol in lower case, or "" for a key with no symbol."""
    return "" if symbol is None else str(key.symbol_string(symbol)).lower()


def read_layout(window: Any) -> Layout:
    """The symbol at each position, or "" where the key's character is not ASCII."""
    if _IS_WINDOWS:
        found = {at: _windows_character(code) for code, at in WINDOWS.positions.items()}
    elif _IS_MAC:
        found = {at: _mac_character(code) for code, at in MAC.positions.items()}
    else:
        found = _x11_characters(window)
    # pyglet's symbol for an ASCII character is its number.
    return {at: symbol_name(ord(chr(c).lower())) if 32 < c < 127 else "" for at, c in found.items()}


def key_code() -> int | None:
    """The Mac's code for the key that is being handled. Other systems' symbols are enough."""
    event = _mac_event()
    return int(event.keyCode()) if event and event.type() in _MAC_KEY_EVENTS else None


def notches(scroll: float) -> float:
    """A scroll in wheel notches. A Mac reports a slow notch of a real wheel as a tenth of one."""
    if scroll and (event := _mac_event()) and not event.hasPreciseScrollingDeltas():
        return 1 if scroll > 0 else -1
    return scroll


def may_have_screen_reader() -> bool:
    """Whether the system says that one is running. On Linux, AccessKit itself waits for one."""
    if _IS_WINDOWS:
        is_on, kernel = ctypes.c_int(), _library("kernel32")
        _library("user32").SystemParametersInfoW(_GET_SCREEN_READER, 0, ctypes.byref(is_on), 0)
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):  # English
            kernel.CloseHandle(narrator)  # Narrator sets no flag
        return bool(is_on.value or narrator)
    if not _IS_MAC:
        return True
    cocoa = import_module("pyglet.libs.darwin.cocoapy")
    return bool(cocoa.ObjCClass("NSWorkspace").sharedWorkspace().isVoiceOverEnabled())


@cache
def _library(name: str) -> Any:
    return pyglet.lib.load_library(name)


def _x11_characters(window: Any) -> dict[str, int]:
    if not (handles := x11_handles(window)):
        return {}
    x11, display = _library("X11"), handles[0]
    state, used, symbol = ctypes.create_string_buffer(32), ctypes.c_uint(), ctypes.c_ulong()
    x11.XkbGetState(display, _X11_CORE_KEYBOARD, state)
    group = state.raw[0] << _X11_GROUP_SHIFT  # which of `ru,us` is on
    found = {}
    for code, position in X11.positions.items():
        x11.XkbLookupKeySym(display, code, group, ctypes.byref(used), ctypes.byref(symbol))
        found[position] = symbol.value
    return found


def _windows_character(scan_code: int) -> int:
    """The character code that pyglet would name the key with this scan code by."""
    convert = _library("user32").MapVirtualKeyW
    virtual_key = int(convert(scan_code, _SCAN_CODE_TO_KEY))
    is_named = virtual_key < 128 and chr(virtual_key).isalnum()
    return virtual_key if is_named else int(convert(virtual_key, _KEY_TO_CHARACTER))


def _mac_character(code: int) -> int:
    """The character code that the Mac key with this code would type."""
    quartz = _quartz()
    length, characters = ctypes.c_ulong(), (ctypes.c_uint16 * 4)()
    if event := ctypes.c_void_p(quartz.CGEventCreateKeyboardEvent(None, code, True)):
        quartz.CGEventSetFlags(event, ctypes.c_uint64(0))
        quartz.CGEventKeyboardGetUnicodeString(
            event, ctypes.c_ulong(len(characters)), ctypes.byref(length), characters
        )
        quartz.CFRelease(event)
    return int(characters[0])


@cache
def _quartz() -> Any:
    quartz = ctypes.CDLL(
        "/System/Library/Frameworks/ApplicationServices.framework/ApplicationServices"
    )
    quartz.CGEventCreateKeyboardEvent.restype = ctypes.c_void_p
    return quartz


def _mac_event() -> Any:
    if not _IS_MAC:
        return None
    cocoa = import_module("pyglet.libs.darwin.cocoapy")
    return cocoa.ObjCClass("NSApplication").sharedApplication().currentEvent()
