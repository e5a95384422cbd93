"""Board files of the dungeon: a character a cell."""

import numpy as np

from components.dungeon import FLOOR, LARGEST_SIDE, LETTERS, ROCK, WALL
from components.faults import BadInput
from levels.dungeon.layout import Layout, cells_of
from levels.text import decode, quoted

_KNOWN = frozenset(" #.,@GDO") | frozenset(LETTERS.values())


def parse_board(data: bytes) -> Layout:
    rows = _rows(decode(data))
    grid = np.array([list(row.encode()) for row in rows], dtype=np.uint8)
    terrain = np.where(np.isin(grid, (ROCK, WALL)), grid, FLOOR).astype(np.uint8)
    terrain[np.isin(grid, list(b"DO"))] = WALL
    where = {letter: cells_of(grid == ord(letter)) for letter in _KNOWN}
    if len(where["@"]) != 1:
        raise BadInput(f"the board needs one player '@', and has {len(where['@'])}")
    return Layout(
        terrain,
        where["@"][0],
        items=[(cell, kind) for kind, letter in LETTERS.items() for cell in where[letter]],
        ghosts=where["G"],
        doors=[(cell, letter == "O") for letter in "DO" for cell in where[letter]],
        footprints=where[","],
    )


def _rows(text: str) -> list[str]:
    """A row of spaces is rock, so only lines with nothing in them count as blank."""
    lines = [(number, row) for number, row in enumerate(text.split("\n"), start=1) if row]
    if not lines:
        raise BadInput("the board is empty")
    first, width = lines[0][0], len(lines[0][1])
    if max(width, len(lines)) > LARGEST_SIDE:
        raise BadInput(
            f"the board is {width} by {len(lines)} cells, and a side is at most {LARGEST_SIDE}"
        )
    for number, row in lines:
        if strangers := set(row) - _KNOWN:
            column = min(map(row.index, strangers))
            raise BadInput(
                f"line {number}, column {column + 1}: {quoted(row[column])} is not a dungeon cell"
            )
        if len(row) != width:
            raise BadInput(
                f"line {number}: the board is ragged: this row has {len(row)} cells, "
                f"and line {first} has {width} (a space is a cell)"
            )
    return [row for _, row in lines]
