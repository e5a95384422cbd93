"""A board file as the first level of an expedition or a dash."""

from components.dungeon_expedition import (
    ALL_GHOST_LETTERS,
    EXPEDITION_LETTERS,
    FIRST_WARDENS,
    WARDEN_LETTERS,
)
from components.faults import BadInput
from components.words import tr
from levels.dungeon.board import read_letters
from levels.dungeon.expedition.chase import new_ghost
from levels.dungeon.expedition.spots import LARGEST_SIDE, spot_of
from levels.dungeon.expedition.vetting import Level
from levels.dungeon.expedition2.chase import new_warden

MOST_GHOSTS = 50
_STAND_INS = {"radioactivity": "poison", "idol": "jewel"}  # for what only classic has


def parse_expedition_board(data: bytes, generator: int) -> Level:
    layout = read_letters(data, EXPEDITION_LETTERS, in_walls=b"DOT%")
    height, width = layout.terrain.shape
    if max(width, height) > LARGEST_SIDE:
        raise BadInput(
            tr(
                "the board is {width} by {height} cells, and a side is at most {most} in this mode",
                width=width,
                height=height,
                most=LARGEST_SIDE,
            )
        )
    things, ghosts, wardens = [], [], []
    for cell, name in layout.things:
        if name in WARDEN_LETTERS and generator > 1:
            wardens.append(new_warden(name, spot_of(cell)))
        elif name in WARDEN_LETTERS and name not in FIRST_WARDENS:
            raise BadInput(tr("the warden '{name}' needs generator 2", name=WARDEN_LETTERS[name]))
        elif name in ALL_GHOST_LETTERS:
            ghosts.append(new_ghost(name, spot_of(cell)))
        else:
            things.append((cell, _STAND_INS.get(name, name)))
    if len(ghosts) > MOST_GHOSTS:
        raise BadInput(
            tr(
                "the board holds {count} ghosts, and at most {most} fit",
                count=len(ghosts),
                most=MOST_GHOSTS,
            )
        )
    if len(wardens) > 1:
        raise BadInput(
            tr("the board holds {wardens} wardens, and at most one fits", wardens=len(wardens))
        )
    return Level(layout.terrain, layout.start, things, (*wardens, *ghosts))
