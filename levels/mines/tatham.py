"""The game IDs of Mines in Simon Tatham's Portable Puzzle Collection: `WxH:x,y,mHEX`."""

import hashlib
import re

from components.faults import BadInput, quoted
from components.mines import LARGEST
from components.words import tr, tr_count
from levels.mines.layout import Layout
from levels.text_files import plain_characters

_OPENING = re.compile(r"""["']?([0-9]{1,9})x([0-9]{1,9})[a-z0-9]{0,24}([:#])""")
_AROUND = " \t>`\u2018\u2019\u201c\u201d"
_START = re.compile(r"(-?[0-9]{1,9}),(-?[0-9]{1,9}),")


def is_id(text: str) -> bool:
    """Whether the text begins like a Tatham game ID, valid or not."""
    return bool(_OPENING.match(text.lstrip()[:64].lower()))


def find_id(text: str) -> str | None:
    """The ID that begins a line of `text`, without a title, a fence or quoting round it."""
    lines = [line.strip(_AROUND) for line in plain_characters(text).split("\n")]
    first = next((at for at, line in enumerate(lines) if is_id(line)), None)
    id = "" if first is None else "\n".join(lines[first:])
    return id if id and "*" not in id else None  # "9x9: easy" may be the title of a grid


def read_id(text: str) -> Layout:
    """The board in a Tatham game ID. White space is ignored, since a long ID gets wrapped."""
    text = "".join(text.split()).lower()
    opening = _OPENING.match(text)
    if not opening:
        raise BadInput(tr("a Tatham ID starts with its size, as in 9x9:"))
    width, height, rest = int(opening[1]), int(opening[2]), text[opening.end() :].rstrip("\"'")
    if opening[3] == "#" or rest.startswith("r"):
        raise BadInput(
            tr("this Tatham ID holds a seed, not mines: open a cell there, then copy its ID")
        )
    if ":" in rest:
        raise BadInput(tr("there is more than one Tatham ID here: keep one"))
    require_size(width, height)
    start = None
    if cell := _START.match(rest):
        x, y, rest = int(cell[1]), int(cell[2]), rest[cell.end() :]
        if not (0 <= x < width and 0 <= y < height):
            raise BadInput(
                tr(
                    "the start cell {x},{y} is off the board of {width} by {height}",
                    x=x,
                    y=y,
                    width=width,
                    height=height,
                )
            )
        start = y * width + x
    mines = _read_bitmap(rest, width * height)
    if start in mines:
        raise BadInput(tr("the start cell {x},{y} holds a mine", x=x, y=y))
    return Layout(width, height, mines, start)


def write_id(layout: Layout) -> str:
    """A board as a Tatham game ID, masked so that a glance does not give the mines away."""
    size = layout.width * layout.height
    bits = sum(1 << _whole_bytes(size) * 8 - 1 - mine for mine in layout.mines)
    digits = _mask(bits.to_bytes(_whole_bytes(size)), size, (0, 1)).hex()[: -(-size // 4)]
    start = "" if layout.start is None else "{},{},".format(*layout.shape.xy(layout.start))
    return f"{layout.width}x{layout.height}:{start}m{digits}"


def require_size(width: int, height: int) -> None:
    if not (1 <= width <= LARGEST and 1 <= height <= LARGEST):
        raise BadInput(
            tr(
                "a board is 1 to {most} cells each way, not {width} by {height}",
                most=LARGEST,
                width=width,
                height=height,
            )
        )


def _read_bitmap(text: str, size: int) -> tuple[int, ...]:
    digits, needed = text[text.startswith(("m", "u")) :], -(-size // 4)
    if wrong := re.search("[^0-9a-f]", digits):
        place, digit = wrong.start() + 1, quoted(wrong[0])
        raise BadInput(
            tr(
                "digit {place} of the Tatham ID's mines is {digit}, which is not hexadecimal",
                place=place,
                digit=digit,
            )
        )
    if len(digits) != needed:
        raise BadInput(
            tr_count(
                "a Tatham ID of this size has {count} hex digit, not {found}",
                "a Tatham ID of this size has {count} hex digits, not {found}",
                needed,
                found=len(digits),
            )
        )
    data = bytes.fromhex(digits + "0" * (needed % 2))
    data = _mask(data, size, (1, 0)) if text.startswith("m") else data
    return tuple(cell for cell in range(size) if data[cell // 8] & 0x80 >> cell % 8)


def _mask(data: bytes, size: int, order: tuple[int, int]) -> bytes:
    """Apply or undo Tatham's masking, in which each half is mixed with a hash of the other."""
    middle = len(data) // 2
    for target in order:
        data = _trimmed(data, size)
        halves = [data[:middle], data[middle:]]
        stream = b"".join(
            hashlib.sha1(halves[1 - target] + b"%d" % n, usedforsecurity=False).digest()
            for n in range(middle // 20 + 1)
        )
        halves[target] = bytes(a ^ b for a, b in zip(halves[target], stream, strict=False))
        data = b"".join(halves)
    return _trimmed(data, size)


def _trimmed(data: bytes, size: int) -> bytes:
    return data[:-1] + bytes([data[-1] & 0xFF << -size % 8])


def _whole_bytes(size: int) -> int:
    return -(-size // 8)
