"""MBF files: width, height, a 16-bit count of mines, then x and y for each. All else is a byte."""

from components.faults import BadInput
from components.words import tr, tr_count
from levels.mines.layout import Layout
from levels.mines.tatham import require_size

_HEADER = 4


def is_whole_mbf(data: bytes) -> bool:
    count = int.from_bytes(data[2:_HEADER])
    return len(data) == _HEADER + 2 * count and count <= data[0] * data[1] and all(data[:2])


def read_mbf(data: bytes) -> Layout:
    if len(data) < _HEADER:
        raise BadInput(
            tr("this is not text, and an MBF file has at least {size} bytes", size=_HEADER)
        )
    width, height, count = data[0], data[1], int.from_bytes(data[2:_HEADER])
    if len(data) != _HEADER + 2 * count:
        raise BadInput(
            tr_count(
                "this is not text, nor a whole MBF file: one with {count} mine has {size} bytes, "
                "not {found}",
                "this is not text, nor a whole MBF file: one with {count} mines has {size} bytes,"
                " not {found}",
                count,
                size=_HEADER + 2 * count,
                found=len(data),
            )
        )
    require_size(width, height)
    mines: set[int] = set()
    for x, y in zip(data[_HEADER::2], data[_HEADER + 1 :: 2], strict=True):
        mine = {"number": len(mines) + 1, "x": x, "y": y}
        if x >= width or y >= height:
            raise BadInput(
                tr(
                    "mine {number} of the MBF file, at {x} {y}, is off the board of {width} by "
                    "{height}",
                    width=width,
                    height=height,
                    **mine,
                )
            )
        if y * width + x in mines:
            raise BadInput(tr("mine {number} of the MBF file, at {x} {y}, is listed twice", **mine))
        mines.add(y * width + x)
    return Layout(width, height, tuple(sorted(mines)))


def write_mbf(layout: Layout) -> bytes:
    cells = bytes(n for mine in layout.mines for n in layout.shape.xy(mine))
    return bytes([layout.width, layout.height]) + len(layout.mines).to_bytes(2) + cells
