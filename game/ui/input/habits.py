"""What differs between the three systems, as far as the window has to know.

The order of events, lost releases and swallowed errors are not here, because nothing depends on
them. `tests/ui/habits.py` lists those, and replays them.
"""

import sys
from collections.abc import Iterable, Mapping
from typing import NamedTuple

# A key's position is named after what a US keyboard has there.
_ROWS = ((*"1234567890", "minus", "equal"), "qwertyuiop", "asdfghjkl", "zxcvbnm")
POSITIONS = tuple(position for row in _ROWS for position in row)


class Habits(NamedTuple):
    positions: Mapping[int, str]  # by the system's code for each key
    chord_key: str = "Ctrl"
    stand_ins: Mapping[str, str] = {}  # for chords that the system keeps for itself
    alt_flags: frozenset[str] = frozenset({"alt", "windows"})  # modifiers that give no command
    unnamed_keys_have_codes: bool = False  # `user_key(n)` holds the key's code
    unnamed_modifiers: frozenset[int] = frozenset()  # their codes
    blocks_while_resizing: bool = False  # the event loop stands still
    ctrl_click_is_right: bool = False
    wheel_is_reversed: bool = False  # as pyglet reports it


def _by_code(codes: Iterable[int]) -> dict[int, str]:
    return dict(zip(codes, POSITIONS, strict=True))


_SCAN_CODES = (*range(2, 14), *range(16, 26), *range(30, 39), *range(44, 51))
_MAC_CODES = (
    *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24),
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37),
    *(6, 7, 8, 9, 11, 45, 46),
)

X11 = Habits(
    _by_code(code + 8 for code in _SCAN_CODES),
    alt_flags=frozenset({"alt", "windows", "scrolllock"}),  # pyglet takes AltGr for Scroll Lock
    unnamed_keys_have_codes=True,
    # AltGr, and any modifier that switches the layout.
    unnamed_modifiers=frozenset({37, 50, 62, 64, 66, 92, 105, 108, 133, 134, 203}),
)
WINDOWS = Habits(_by_code(_SCAN_CODES), blocks_while_resizing=True)
MAC = Habits(
    _by_code(_MAC_CODES),
    chord_key="Cmd",
    stand_ins={"ctrl+q": "ctrl+w"},
    blocks_while_resizing=True,
    ctrl_click_is_right=True,
    wheel_is_reversed=True,
)


def habits_here() -> Habits:
    return {"win32": WINDOWS, "darwin": MAC}.get(sys.platform, X11)
