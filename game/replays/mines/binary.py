"""AVF, RMV and EVF files, read by ms_toollib. It aborts on some files, so it runs in a child."""

import os
from tempfile import TemporaryDirectory

from components.faults import BadInput
from components.mines import LARGEST
from components.words import tr
from game.processes.side_job import JobFailed, SideJob
from game.replays.mines.recording import CELL, MouseEvent, Recording
from levels.mines.layout import Layout

_PATIENCE = 30  # seconds


def read_binary(data: bytes, name: str) -> Recording:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        job = SideJob(_parse, data, name, scratch)
        try:
            if job.has_ended(_PATIENCE):
                return job.answer()
        except JobFailed:
            pass
        finally:
            job.stop()
    raise BadInput(tr("it is damaged, cut short, or of a version that is not known"))


def _parse(data: bytes, name: str, scratch: str) -> Recording:
    import ms_toollib

    os.chdir(scratch)  # as it aborts, it writes crash.log in the current folder
    video = getattr(ms_toollib, f"{name.capitalize()}Video")(raw_data=data)
    video.parse()
    cells = [cell for row in video.board for cell in row]
    layout = Layout(video.column, video.row, tuple(n for n, c in enumerate(cells) if c == -1))
    if max(layout.width, layout.height) > LARGEST:  # it will be refused, so spare the analysis
        return Recording(layout, [])
    video.analyse()
    side = video.pix_size
    events = [
        MouseEvent(round(at.time * 1000), e.mouse, e.x * CELL // side, e.y * CELL // side)
        for at in video.events
        if at.event.is_mouse() and (e := at.event.unwrap_mouse())
    ]
    if name == "EVF":
        events = _from_first_release(events)
    return Recording(layout, events, is_won=video.is_completed, player=video.player_identifier)


def _from_first_release(events: list[MouseEvent]) -> list[MouseEvent]:
    """The events by the game's clock. An EVF file's own starts earlier, at the first press."""
    pressed = next((event.ms for event in events if event.action in ("lc", "rc")), 0)
    released = next((event.ms for event in events if event.action in ("lr", "rr")), pressed)
    return [event._replace(ms=max(0, event.ms - (released - pressed))) for event in events]
