"""What the player knows of an expedition's level, as plain values. Hints are given nothing else."""

from typing import NamedTuple

from msgspec.structs import replace

from components.dungeon import Door, Glimpse
from components.dungeon_expedition import Power, Purse
from components.grid import Position
from components.health import Health
from levels.dungeon.expedition.chase import Moment
from levels.dungeon.expedition.field import Field
from levels.dungeon.expedition.spots import Bits, gap, spot_of
from systems.dungeon.expedition.forecast import field_of, item_bits, moment_of, spook_of, spooks_of
from systems.dungeon.expedition.midnight import midnight_of
from systems.dungeon.expedition.state import floor_bits, player_spot, unknown_bits
from systems.dungeon.level import inventory, level_turn, player_of
from systems.dungeon.sight import in_view
from systems.world import World

_MEMORY = 8  # turns for which a ghost that has left the light is reckoned with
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


def knowledge_of(world: World, all_seeing: bool = False) -> Knowledge:
    unknown = 0 if all_seeing else unknown_bits(world)
    items = {kind: seen for kind, bits in item_bits(world).items() if (seen := bits & ~unknown)}
    field = field_of(world, floor_bits(world) | unknown, unknown)
    turn, here, ghosts = level_turn(world), player_spot(world), []
    for _, glimpse in () if all_seeing else world.each(Glimpse):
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
    )
