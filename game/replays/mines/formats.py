"""Telling the formats apart, and turning a file into a claim or a run into a file."""

import re

from msgspec import structs

from components.faults import BadInput
from components.words import tr
from game.catalog import find_game
from game.codes.challenge_codes import Claim, claim_of
from game.names import plain_name
from game.playthrough import Playthrough
from game.replays.mines.clicks import play_recording
from game.replays.mines.evf import write_evf
from game.replays.mines.rawvf import board_rows, is_rawvf, read_rawvf, write_rawvf
from game.replays.mines.recording import Recording
from game.replays.mines.retracing import recording_of
from game.replays.mines.trail import recall_trail
from game.start import new_start
from levels.mines.mbf import is_whole_mbf
from levels.mines.tatham import require_size

_WRITERS = {".evf": write_evf, ".rawvf": write_rawvf}
WRITTEN = tuple(_WRITERS)
_READ = ("AVF", "RMV", "EVF", "RAWVF")
_SUFFIXES = {f".{name.lower()}": name for name in (*_READ, "MVF", "EVFS")}
_LARGEST_FILE = 8 << 20
_MOST_CLICKS = 20_000
# How each begins. An AVF has its level at byte 5, and a bracketed date after its mines.
_OPENINGS = {
    "RMV": rb"\*rmv",
    "MVF": rb"\x11M",
    "AVF": rb".{5}[\x03-\x06].{0,20100}?\[\d\|",
    "EVF": rb"[\x00-\x04].{10,200}?[ -~\x80-\xff]{4}\0",
}


def read(data: bytes, suffix: str) -> Claim | None:
    if not (name := _format_of(data, suffix)):
        return None
    if name not in _READ:
        raise BadInput(
            tr("this is an {name} replay, and only AVF, RMV, EVF and RAWVF can be read", name=name)
        )
    try:
        return _claim(_recording(data, name))
    except BadInput as error:
        raise BadInput(
            tr("this {name} replay cannot be read: {cause}", name=name, cause=error.words)
        ) from None


def write(run: Playthrough, suffix: str) -> bytes:
    recall_trail(run)
    return _WRITERS[suffix](recording_of(run))


def _format_of(data: bytes, suffix: str) -> str | None:
    """The name of a file's replay format, from its content or failing that its suffix."""
    if is_whole_mbf(data):
        return None
    if is_rawvf(data):
        return "RAWVF"
    shown = next((n for n, sign in _OPENINGS.items() if re.match(sign, data, re.DOTALL)), None)
    return _SUFFIXES.get(suffix, shown) if shown in (None, "EVF") else shown


def _recording(data: bytes, name: str) -> Recording:
    if len(data) > _LARGEST_FILE:
        raise BadInput(tr("the limit is {most} MB", most=_LARGEST_FILE >> 20))
    if name == "RAWVF":
        return read_rawvf(data)
    from game.replays.mines.binary import read_binary  # multiprocessing is slow to import

    return read_binary(data, name)


def _claim(recording: Recording) -> Claim:
    """Play a recording into a claim. It claims a win if the file does, true or not."""
    layout = recording.layout
    require_size(layout.width, layout.height)
    if sum(event.action != "mv" for event in recording.events) > 4 * _MOST_CLICKS:
        raise BadInput(tr("the limit is {most} presses and releases", most=4 * _MOST_CLICKS))
    board = "\n".join(board_rows(layout, ".")).encode()
    run = Playthrough(new_start(find_game("mines"), 0, {"win": "open"}, board))
    play_recording(run, recording)
    status = "won" if recording.is_won else run.status
    return structs.replace(claim_of(run), status=status, name=plain_name(recording.player))
