"""Writing EVF, version 3. ms_toollib writes only what it has itself timed or read."""

import struct

from components.faults import BadInput
from components.words import tr
from game import __version__
from game.replays.mines.recording import CELL, Recording

_VERSION = 3
_WON, _NO_QUESTION_MARKS, _NO_CHECKSUM = 0x80, 0x80, b"\xff"
_UPK = 1  # the mode of a game whose board may have been known: no ranking takes it
_ACTIONS = {name: n for n, name in enumerate(("mv", "lc", "lr", "rc", "rr", "mc", "mr"), start=1)}
_LONGEST_MS = (1 << 24) - 1


def write_evf(recording: Recording) -> bytes:
    layout, ms = recording.layout, recording.events[-1].ms
    if ms > _LONGEST_MS:
        raise BadInput(tr("An EVF file holds at most 4 hours and 39 minutes. RAWVF has no limit."))
    flags = _WON * bool(recording.is_won), _NO_QUESTION_MARKS
    board = layout.height, layout.width, len(layout.mines), CELL, _UPK, len(layout.clicks())
    # The program, player, contest, player's id, start, end, country and machine.
    texts = f"Seedcade {__version__}", "", "", "", "0", str(ms * 1000), "", ""  # English
    length = -(-layout.shape.size // 8)
    mines = sum(1 << 8 * length - 1 - cell for cell in layout.mines)
    parts = [
        struct.pack(">5BHBHH", _VERSION, *flags, *board),
        ms.to_bytes(3),
        *(f"{text}\0".encode() for text in texts),
        mines.to_bytes(length),
        *(struct.pack(">IHH", _ACTIONS[e.action] << 24 | e.ms, e.x, e.y) for e in recording.events),
        _NO_CHECKSUM,
    ]
    return b"".join(parts)
