"""A board file as the first level of an expedition or a dash."""

from components.dungeon_expedition import ALL_GHOST_LETTERS, EXPEDITION_LETTERS
from components.faults import BadInput
from levels.dungeon.board import read_letters
from levels.dungeon.expedition.chase import new_ghost
from levels.dungeon.expedition.spots import LARGEST_SIDE, spot_of
from levels.dungeon.expedition.vetting import Level

MOST_GHOSTS = 50
_STAND_INS = {"radioactivity": "poison", "idol": "jewel"}  # for what only classic has


def parse_expedition_board(data: bytes) -> Level:
    layout = read_letters(data, EXPEDITION_LETTERS, in_walls=b"DOT%")
    height, width = layout.terrain.shape
    if max(width, height) > LARGEST_SIDE:
        limit = f"a side is at most {LARGEST_SIDE} in this mode"
        raise BadInput(f"the board is {width} by {height} cells, and {limit}")
    things, ghosts = [], []
    for cell, name in layout.things:
        if name in ALL_GHOST_LETTERS:
            ghosts.append(new_ghost(name, spot_of(cell)))
        else:
            things.append((cell, _STAND_INS.get(name, name)))
    if len(ghosts) > MOST_GHOSTS:
        raise BadInput(f"the board holds {len(ghosts):,} ghosts, and at most {MOST_GHOSTS} fit")
    return Level(layout.terrain, layout.start, things, tuple(ghosts))
