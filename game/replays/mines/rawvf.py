"""RAWVF: `Name: value` lines, a board of `*` and `0`, and then an event on each line."""

import re

from components.faults import BadInput, quoted
from components.words import tr, tr_count
from game import __version__
from game.replays.mines.recording import CELL, Clicking, MouseEvent, Recording
from levels.mines.layout import Layout
from levels.mines.tatham import require_size
from levels.text_files import numbered_lines

Lines = list[tuple[int, str]]
_TIMED = re.compile(r"(-?[0-9]{1,7}(?:[.,][0-9]*)?)\s+([a-z]+)\b(.*)")
# The cell, counted from 1, and then the pixel. Either may be left out.
_PLACE = re.compile(r"(?:(-?\d{1,6})\s+(-?\d{1,6})\s*)?(?:\(\s*(-?\d{1,6})\s+(-?\d{1,6})\s*\))?")
_ACTIONS = ("mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc", "mt")
_CLICKING = ("marks", "superclick", "superflag", "elmartechnique", "nonomouse")  # as in `Clicking`


def is_rawvf(data: bytes) -> bool:
    opening = data[:8192].replace(b"\0", b"").lower()
    heading = rb"(?m)^\W*(rawvf_version|width\s*:\s*\d+\s*$)"
    return bool(re.search(heading, opening.replace(b"\r", b"\n")))


def read_rawvf(data: bytes) -> Recording:
    written = numbered_lines(data)
    lines = [(number, line.strip().lower()) for number, line in written]
    top = next((n for n, (_, line) in enumerate(lines) if line.rstrip(": ") == "board"), None)
    if top is None:
        raise BadInput(tr("it has no line 'Board:'"))
    pairs = (line.partition(":") for _, line in lines[:top])
    heading = {name.strip(): value.strip() for name, _, value in pairs}
    width, height = _number(heading, "width"), _number(heading, "height")
    require_size(width, height)
    layout = _board(lines[top + 1 : top + 1 + height], width, height)
    if "mines" in heading and _number(heading, "mines") != len(layout.mines):
        raise BadInput(
            tr_count(
                "it says {count} mine, and its board has {found}",
                "it says {count} mines, and its board has {found}",
                _number(heading, "mines"),
                found=len(layout.mines),
            )
        )
    side = _number({"squaresize": str(CELL)} | heading, "squaresize") or CELL
    events = _events(lines[top + 1 + height :], side)
    is_won = {"won": True, "lost": False, "blast": False}.get(heading.get("status", ""))
    named = (line for _, line in written[:top] if re.match(r"(?i)\s*player\s*:", line))
    player = next(named, "").partition(":")[2]
    clicking = Clicking(*(heading.get(name) in ("on", "1", "true", "yes") for name in _CLICKING))
    return Recording(layout, events, clicking, is_won, player)


def write_rawvf(recording: Recording) -> bytes:
    layout, events = recording.layout, recording.events
    heading = {  # English
        "RawVF_Version": "Rev6.1",
        "Program": "Seedcade",
        "Version": __version__,
        "Level": "Custom",
        "Width": layout.width,
        "Height": layout.height,
        "Mines": len(layout.mines),
        "Marks": "Off",
        "Mode": "UPK",  # the board may have been known, so no ranking takes it
        "Time": f"{events[-1].ms / 1000:.3f}",
        "BBBV": len(layout.clicks()),
        "Status": "won" if recording.is_won else "lost",
    }
    lines = [
        *(f"{name}: {value}" for name, value in heading.items()),
        "Board:",  # English
        *board_rows(layout, "0"),
        "Events:",  # English
        "0.000 start",
        *(
            f"{ms / 1000:.3f} {action} {x // CELL + 1} {y // CELL + 1} ({x} {y})"
            for ms, action, x, y in events
        ),
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def board_rows(layout: Layout, safe: str) -> list[str]:
    cells = re.sub("[0-8]", safe, layout.truth())
    return [cells[first : first + layout.width] for first in range(0, len(cells), layout.width)]


def _number(heading: dict[str, str], name: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", heading.get(name, "")):
        raise BadInput(tr("it has no line '{name}:' with a whole number", name=name.capitalize()))
    return int(heading[name])


def _board(rows: Lines, width: int, height: int) -> Layout:
    for number, row in rows:
        if len(row) != width or row.strip("*.012345678"):
            raise BadInput(
                tr_count(
                    "line {number} should be {count} cell of * or 0, not {row}",
                    "line {number} should be {count} cells of * or 0, not {row}",
                    width,
                    number=str(number),
                    row=quoted(row),
                )
            )
    if len(rows) < height:
        raise BadInput(
            tr_count(
                "its board is cut short, at {found} of {count} row",
                "its board is cut short, at {found} of {count} rows",
                height,
                found=len(rows),
            )
        )
    cells = "".join(row for _, row in rows)
    return Layout(width, height, tuple(n for n, cell in enumerate(cells) if cell == "*"))


def _events(lines: Lines, side: int) -> list[MouseEvent]:
    """The mouse events among the lines. Lines about their results are skipped."""
    events = []
    for number, line in lines:
        if not (timed := _TIMED.match(line)) or timed[2] not in _ACTIONS:
            continue
        place = _PLACE.match(timed[3].strip())
        if place and place[3]:
            x, y = (int(pixel) * CELL // side for pixel in place.group(3, 4))
        elif place and place[1]:
            x, y = (int(cell) * CELL - CELL // 2 for cell in place.group(1, 2))
        elif timed[2] == "mt":
            x = y = 0
        else:
            raise BadInput(
                tr(
                    "line {number} does not say where the mouse is: {line}",
                    number=str(number),
                    line=quoted(line),
                )
            )
        events.append(MouseEvent(round(float(timed[1].replace(",", ".")) * 1000), timed[2], x, y))
    return events
