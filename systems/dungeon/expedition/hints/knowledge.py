"""What the player knows of an expedition's level, as plain values. Hints are given nothing else."""

from functools import cache, lru_cache, reduce
from operator import and_
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from components.dungeon import Cell, Door, Glimpse, Trail
from components.dungeon_expedition import Power, Purse
from components.grid import Position
from components.health import Health
from levels.dungeon.expedition.chase import Moment
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.spots import LARGEST_SIDE, Bits, bits_of_mask, gap, spot_of
from levels.dungeon.layout import Mask, cells_of
from systems.dungeon.expedition.bearings import COMPASS, bearing, keys_leant_to
from systems.dungeon.expedition.forecast import (
    field_of,
    item_bits,
    moment_of,
    spook_of,
    spooks_of,
    wardens_of,
)
from systems.dungeon.expedition.midnight import frost_of, midnight_of
from systems.dungeon.expedition.state import floor_bits, player_spot, unknown_bits
from systems.dungeon.level import as_grid, inventory, level_turn, player_cell, player_of
from systems.dungeon.sight import in_view
from systems.world import World

_MEMORY = 8  # turns for which a ghost that has left the light is reckoned with
_NEVER = 10**6  # a turn
_SIDE = LARGEST_SIDE
_STAYING_PUT = ("asleep", "brooding", "lurking")


class Knowledge(NamedTuple):
    now: Moment
    field: Field  # in which all that is unknown is taken for floor
    unknown: Bits
    items: dict[str, Bits]
    open_doors: Bits
    health: Health
    coins: int
    held: list[str]
    power: Power
    turns_left: int  # until midnight
    until_frost: int
    leads: Bits  # the unseen spots on which a key could lie, by the lantern's lean

    @property
    def hurries(self) -> bool:
        """Whether a frost will come, as it does from generator 2 on."""
        return self.until_frost < _NEVER // 2


def knowledge_of(world: World, all_seeing: bool = False) -> Knowledge:
    unknown = 0 if all_seeing else unknown_bits(world)
    items = {kind: seen for kind, bits in item_bits(world).items() if (seen := bits & ~unknown)}
    field = field_of(world, floor_bits(world) | unknown, unknown)
    turn, here, wardens = level_turn(world), player_spot(world), wardens_of(world)
    ghosts = list(wardens.values())  # a warden always shows
    for entity, glimpse in () if all_seeing else world.each(Glimpse):
        if entity in wardens:
            continue
        ghost, (x, y) = spook_of(*glimpse.cell, glimpse.ghost), glimpse.cell
        is_fresh = turn - glimpse.turn <= _MEMORY or ghost.mood in _STAYING_PUT
        if glimpse.turn == turn:
            ghosts.append(ghost)
        elif is_fresh and gap(ghost.at, here) > field.laws.senses and not in_view(world).item(y, x):
            ghosts.append(replace(ghost, dazed=max(0, ghost.dazed - turn + glimpse.turn)))
    now = moment_of(world, tuple(spooks_of(world).values() if all_seeing else ghosts), items)
    doors = sum(1 << spot_of((at.x, at.y)) for _, at, d in world.each(Position, Door) if d.open)
    return Knowledge(
        now,
        field,
        unknown,
        items,
        doors,
        world.get(player_of(world), Health),
        world.one(Purse).coins,
        inventory(world),
        world.one(Power),
        (midnight_of(world) or 200) - turn,
        (frost_of(world) or _NEVER) - turn,
        _leads(world, unknown),
    )


def _leads(world: World, unknown: Bits) -> Bits:
    """The unseen spots that agree with the lantern's lean from every cell that has been walked."""
    keys = [key for key in keys_leant_to(world) if unknown >> spot_of(key) & 1]
    if not keys:
        return 0
    walked = [player_cell(world), *cells_of(as_grid(world, world.one(Trail).cells) > 0)]
    leads = 0
    for key in keys:
        leads |= reduce(and_, (_sector(cell, bearing(cell, key)) for cell in walked), unknown)
    return leads


@lru_cache(maxsize=256)
def _sector(cell: Cell, way: Cell) -> Bits:
    """The spots that lie in one compass direction from a cell."""
    x, y = cell
    return bits_of_mask(_sectors()[way][_SIDE - y : 2 * _SIDE - y, _SIDE - x : 2 * _SIDE - x])


@cache
def _sectors() -> dict[Cell, Mask]:
    span = range(-_SIDE, _SIDE)
    ways = np.array([[bearing((0, 0), (x, y)) for x in span] for y in span])
    return {way: (ways == way).all(axis=2) for way in (*COMPASS, (0, 0))}
