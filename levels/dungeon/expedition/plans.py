"""Drawn plans: set pieces that are stamped over a carved floor, and the wardens' levels."""

from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from components.dungeon import FLOOR, TOOLS, Cell
from components.dungeon_expedition import EXPEDITION_LETTERS
from levels.dungeon.expedition.content import read_table
from levels.dungeon.layout import Mask, cells_of
from levels.rng import Rng

Plan = NDArray[np.uint8]
Things = list[tuple[Cell, str]]

_NAMES = {ord(letter): name for name, letter in EXPEDITION_LETTERS.items()}
_NAMES |= {ord("@"): "start", ord("*"): "any ghost", ord("$"): "reward"}
_SOLID = list(b"#DT")
_TRIES = 10
_KING_S_SECTIONS = 4


class Room(Struct, frozen=True):
    name: str
    regions: tuple[str, ...]
    plan: str


class Drawn(NamedTuple):
    """A floor and the things on it."""

    floor: Mask
    things: Things


@cache
def rooms() -> list[Room]:
    found: list[Room] = read_table("set_pieces", dict[str, list[Room]])["room"]
    return found


def stamp_rooms(rng: Rng, floor: Mask, region: str, most: int) -> tuple[Mask, Things]:
    """Stamp up to `most` set pieces onto `floor`, and return their cells and their contents."""
    taken, things = np.zeros_like(floor), []
    fitting = [room for room in rooms() if region in room.regions]
    rng.shuffle(fitting)
    for room in fitting[:most]:
        plan = _grid(room.plan)[:: rng.choice((1, -1)), :: rng.choice((1, -1))]
        drawn = _read(rng, np.pad(plan, 1, constant_values=FLOOR))
        (height, width), sites = drawn.floor.shape, {}
        for _ in range(_TRIES):
            x, y = (rng.between(1, floor.shape[n] - drawn.floor.shape[n] - 1) for n in (1, 0))
            site = np.s_[y : y + height, x : x + width]
            if not taken[site].any() and (covered := int(floor[site].sum())) > width:
                sites[x, y] = covered
        if sites:
            left, top = min(sites, key=sites.__getitem__)
            site = np.s_[top : top + height, left : left + width]
            floor[site], taken[site] = drawn.floor, True
            things += [((left + x, top + y), name) for (x, y), name in drawn.things]
    return taken, things


def lair_of(rng: Rng, warden: str) -> Drawn:
    """Draw a warden's level from its plans."""
    plans = list(_lairs()[warden])
    if warden != "king":
        return _read(rng, rng.choice(plans)[:, :: rng.choice((1, -1))])
    first, *middle, last = plans
    rng.shuffle(middle)
    middle = [plan[:: rng.choice((1, -1))] for plan in middle[:_KING_S_SECTIONS]]
    floor, things = _read(rng, np.hstack([first, *middle, last]))
    keys = sorted(thing for thing in things if thing[1] == "key")
    return Drawn(floor, [thing for thing in things if thing not in keys[::2]])


@cache
def _lairs() -> dict[str, list[Plan]]:
    table = read_table("wardens", dict[str, list[str]])
    return {warden: [_grid(plan) for plan in plans] for warden, plans in table.items()}


def _grid(plan: str) -> Plan:
    return np.array([list(row) for row in plan.encode().split()], dtype=np.uint8)


def _read(rng: Rng, plan: Plan) -> Drawn:
    cells = cells_of((plan != ord("#")) & (plan != FLOOR))
    things = [((x, y), _NAMES.get(plan.item(y, x)) or rng.choice(TOOLS)) for x, y in cells]
    return Drawn(~np.isin(plan, _SOLID), things)
