"""Reads a garden from a board file."""

from components.faults import BadInput
from components.hedge import GATE, GRASS, HEDGE, POND, ROCK, SEEDLING, Defence, Garden, Gate
from components.plurals import counted
from levels.grids.reader import read_grid
from levels.grids.tokens import Tokens
from levels.hedge.ways import ways
from levels.text_files import decode

LONGEST_SIDE = 21
TOKENS = Tokens(
    f"[{GRASS}{GATE}{SEEDLING}{ROCK}{POND}{HEDGE}]",
    "is not part of a garden (. grass, G gate, S seedling, # rock, O pond, H hedge)",
    empty=(GRASS,),
    joined=True,
)


def read_garden(board: bytes, openings: tuple[int, ...]) -> Defence:
    """Read a garden and any hedges in it. Its gates open at these waves, in reading order."""
    rows = read_grid(decode(board), TOKENS)
    if not rows:
        raise BadInput("the garden is empty")
    width = len(rows[0].cells)
    for count, (line, cells) in enumerate(rows, start=1):
        if max(count, len(cells)) > LONGEST_SIDE:
            raise BadInput(f"line {line}: a garden has at most {LONGEST_SIDE} cells a side")
        if len(cells) != width:
            raise BadInput(f"line {line}: {counted(len(cells), 'cell')}, not {width} as at first")
    ground = "".join(cell for row in rows for cell in row.cells).upper()
    gates = [cell for cell, mark in enumerate(ground) if mark == GATE]
    if (seedlings := ground.count(SEEDLING)) != 1:
        raise BadInput(f"a garden has one seedling, S, and this has {seedlings}")
    if not 1 <= len(gates) <= len(openings):
        raise BadInput(f"a garden has 1 to {len(openings)} gates, G, and this has {len(gates)}")
    garden = Garden(width, ground.replace(HEDGE, GRASS), tuple(map(Gate, gates, openings)))
    hedges = frozenset(cell for cell, mark in enumerate(ground) if mark == HEDGE)
    for cell, way in zip(gates, ways(garden, hedges), strict=True):
        if not way:
            x, y = garden.xy(cell)
            raise BadInput(f"line {rows[y].number}, column {x + 1}: this gate has no way to S")
    return Defence(garden, hedges)
