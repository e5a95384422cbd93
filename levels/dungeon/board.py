"""Board files of the dungeon: a character a cell."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

import numpy as np

from components.dungeon import FLOOR, GHOST_LETTERS, LARGEST_SIDE, LETTERS, ROCK, WALL, Cell
from components.dungeon_expedition import EXPEDITION_LETTERS
from components.faults import BadInput
from components.words import tr
from levels.dungeon.generator1.ghosts import new_ghost
from levels.dungeon.layout import STEPS, Haunt, Layout, Mask, apart, cells_of, end_of_run
from levels.grids.reader import read_grid
from levels.grids.tokens import Cells, Tokens
from levels.text_files import decode

MOST_THINGS, MOST_GHOSTS = 20_000, 200


def tokens_of(letters: Mapping[str, str]) -> Tokens:
    """The grid reader's description of a board that is written in these letters."""
    known = re.escape("".join(sorted({*" #.,@", *letters.values()})))
    return Tokens(
        f"[{known}]",
        tr("is not a dungeon cell"),
        empty=(" ",),
        joined=True,
        keeps_case=True,
        complaints=dict.fromkeys(
            EXPEDITION_LETTERS.values(), tr("needs mode=expedition or mode=dash")
        ),
    )


def _is_likely(rows: Cells) -> bool:
    """Whether the player could take a step on these cells, and no floor lies open to bare rock."""
    cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
    for (x, y), cell in cells.items():
        beside = {cells.get((x + dx, y + dy), "#") for dx, dy in STEPS.values()}
        if cell not in ("", "#") and ("" in beside or (cell == "@" and beside == {"#"})):
            return False
    return True


def settle_board(data: bytes) -> bytes:
    """A newly opened file, with semicolons between its cells if it would be misread without.

    Codes and saves hold a board's bytes, so how those are read can never change.
    """
    if b"," not in data:
        return data
    tokens = tokens_of(EXPEDITION_LETTERS)
    try:
        likely = _rows(text := decode(data), replace(tokens, fits=_is_likely))
    except BadInput:  # reading it reports the fault
        return data
    with suppress(BadInput):
        if _rows(text, tokens) == likely:
            return data
    return "".join(f"{';'.join(map(str.strip, row))}\n" for row in likely).encode()


def read_letters(data: bytes, letters: Mapping[str, str], in_walls: bytes = b"DO") -> Layout:
    """Read a board file into a layout whose `things` include the ghosts, by name.

    `in_walls` has the letters of things that stand in a wall rather than on floor.
    """
    rows = _rows(decode(data), tokens_of(letters))
    grid = np.array([list(row.encode()) for row in rows], dtype=np.uint8)
    terrain = np.where(np.isin(grid, (ROCK, WALL)), grid, FLOOR).astype(np.uint8)
    terrain[np.isin(grid, list(in_walls))] = WALL
    where = {letter: cells_of(grid == ord(letter)) for letter in (*"@,", *letters.values())}
    if len(where["@"]) != 1:
        raise BadInput(tr("the board needs one player '@', and has {where}", where=len(where["@"])))
    found = [(cell, name) for name, letter in letters.items() for cell in where[letter]]
    if len(found) > MOST_THINGS:
        raise BadInput(
            tr(
                "the board holds {found} things, and at most {count} fit",
                found=len(found),
                count=MOST_THINGS,
            )
        )
    return Layout("halls", terrain, where["@"][0], found, [], where[","])


def parse_board(data: bytes, level: int) -> Layout:
    """Read a board file as a level of the classic dungeon."""
    layout = read_letters(data, LETTERS)
    found = layout.things
    ghosts = [(cell, name) for cell, name in found if name in GHOST_LETTERS]
    if len(ghosts) > MOST_GHOSTS:
        raise BadInput(
            tr(
                "the board holds {count} ghosts, and at most {most} fit",
                count=len(ghosts),
                most=MOST_GHOSTS,
            )
        )
    floor = layout.terrain == FLOOR
    haunts = [
        Haunt(cell, new_ghost(name, level, _beat(floor, cell) if name == "sentry" else ()))
        for cell, name in ghosts
    ]
    things = [(cell, name) for cell, name in found if name not in GHOST_LETTERS]
    return layout._replace(things=things, haunts=haunts)


def _beat(floor: Mask, cell: Cell) -> tuple[Cell, ...]:
    """A sentry's round: the two ends of the longest straight line that starts from its cell."""
    ends = [end_of_run(floor, cell, step, LARGEST_SIDE) for step in STEPS.values()]
    return max(ends, key=lambda end: apart(cell, end)), cell


def _rows(text: str, tokens: Tokens) -> list[str]:
    """The board's rows, each padded with rock to the same width."""
    rows = ["".join(cells) for _, cells in read_grid(text, tokens)]
    if not rows:
        raise BadInput(tr("the board is empty"))
    width = max(map(len, rows))
    if max(width, len(rows)) > LARGEST_SIDE:
        raise BadInput(
            tr(
                "the board is {width} by {rows} cells, and a side is at most {side}",
                width=width,
                rows=len(rows),
                side=LARGEST_SIDE,
            )
        )
    return [row.ljust(width) for row in rows]
