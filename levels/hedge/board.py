"""Reads a garden from a board file."""

from components.faults import BadInput
from components.hedge import GATE, GRASS, HEDGE, POND, ROCK, SEEDLING, Defence, Garden, Gate
from components.words import tr, tr_count
from levels.grids.reader import read_grid
from levels.grids.tokens import Tokens
from levels.hedge.ways import ways
from levels.text_files import decode, fault_at

LONGEST_SIDE = 21
TOKENS = Tokens(
    f"[{GRASS}{GATE}{SEEDLING}{ROCK}{POND}{HEDGE}]",
    tr("is not part of a garden (. grass, G gate, S seedling, # rock, O pond, H hedge)"),
    empty=(GRASS,),
    joined=True,
)


def read_garden(board: bytes, openings: tuple[int, ...]) -> Defence:
    """Read a garden and any hedges in it. Its gates open at these waves, in reading order."""
    rows = read_grid(decode(board), TOKENS)
    if not rows:
        raise BadInput(tr("the garden is empty"))
    width = len(rows[0].cells)
    for count, (line, cells) in enumerate(rows, start=1):
        if max(count, len(cells)) > LONGEST_SIDE:
            raise fault_at(line, tr("a garden has at most {most} cells a side", most=LONGEST_SIDE))
        if len(cells) != width:
            raise fault_at(
                line,
                tr_count(
                    "{count} cell, not {width} as at first",
                    "{count} cells, not {width} as at first",
                    len(cells),
                    width=width,
                ),
            )
    ground = "".join(cell for row in rows for cell in row.cells).upper()
    gates = [cell for cell, mark in enumerate(ground) if mark == GATE]
    if (seedlings := ground.count(SEEDLING)) != 1:
        raise BadInput(
            tr("a garden has one seedling, S, and this has {seedlings}", seedlings=seedlings)
        )
    if not 1 <= len(gates) <= len(openings):
        raise BadInput(
            tr(
                "a garden has 1 to {most} gates, G, and this has {gates}",
                most=len(openings),
                gates=len(gates),
            )
        )
    garden = Garden(width, ground.replace(HEDGE, GRASS), tuple(map(Gate, gates, openings)))
    hedges = frozenset(cell for cell, mark in enumerate(ground) if mark == HEDGE)
    for cell, way in zip(gates, ways(garden, hedges), strict=True):
        if not way:
            x, y = garden.xy(cell)
            raise fault_at(rows[y].number, tr("this gate has no way to S"), x + 1)
    return Defence(garden, hedges)
