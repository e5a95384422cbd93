"""The world as the plain values of the generator's model, for hints and previews to search.

No turn is played through this model. `tests/dungeon/expedition/test_model.py` holds it equal to
the systems in `ghosts/` and `wardens/`.
"""

from components.dungeon import Fading, Gate, Ghost, Item, Lure, Salt
from components.dungeon_expedition import Stay
from components.dungeon_ghosts import Warden
from components.grid import Position
from levels.dungeon.expedition.chase import Moment
from levels.dungeon.expedition.field import Field, field_with
from levels.dungeon.expedition.ghosts import Spook
from levels.dungeon.expedition.spots import ROW, Bits, bits_of, spot_of, stride_of
from levels.dungeon.expedition2 import wardens
from systems.dungeon.expedition.state import floor_bits, laws_in, player_spot
from systems.dungeon.level import heading_of, level_turn, placed
from systems.world import World


def item_bits(world: World) -> dict[str, Bits]:
    """The spots of all items on the level, seen or not, by kind."""
    found: dict[str, Bits] = {}
    for _, at, item in world.each(Position, Item):
        found[item.kind] = found.get(item.kind, 0) | 1 << (at.y + 1) * ROW + at.x
    return found


def spook_of(x: int, y: int, ghost: Ghost) -> Spook:
    return Spook(ghost.kind, spot_of((x, y)), ghost.mood, ghost.stunned, stride_of(ghost.facing))


def spooks_of(world: World) -> dict[int, Spook]:
    spooks = {e: spook_of(at.x, at.y, ghost) for e, at, ghost in world.each(Position, Ghost)}
    return spooks | wardens_of(world)


def wardens_of(world: World) -> dict[int, Spook]:
    """The level's warden of generator 2, by its entity, if it has one."""
    found: dict[int, Spook] = {}
    for entity, at, ghost, state in world.each(Position, Ghost, Warden):
        plain = (
            ghost.kind,
            spot_of((at.x, at.y)),
            ghost.mood,
            ghost.stunned,
            stride_of(ghost.facing),
        )
        marks = tuple(map(spot_of, state.marks))
        found[entity] = wardens.Warden(*plain, state.phase, state.clock, marks)
    return found


def moment_of(world: World, ghosts: tuple[Spook, ...], items: dict[str, Bits]) -> Moment:
    locks = items.get("key", 0), items.get("ward stone", 0), items.get("snare", 0)
    at, heading = player_spot(world), stride_of(heading_of(world))
    return Moment(at, heading, level_turn(world), ghosts, *locks, world.one(Stay).set_snare)


def field_of(world: World, floor: Bits | None = None, unknown: Bits = 0) -> Field:
    """The model's field for this world, on the real floor or on a guess at it.

    Salt and gates on `unknown` spots are left out.
    """
    floor = floor_bits(world) if floor is None else floor
    if not world.ids(Fading):
        return field_with(floor, laws_in(world), 0, 0, 0)
    salt, shut, bells = (
        [spot_of(cell) for cell in placed(world, fixture, Fading)] for fixture in (Salt, Gate, Lure)
    )
    bars = bits_of(salt) & ~unknown, bits_of(shut) & ~unknown
    return field_with(floor, laws_in(world), *bars, max(bells, default=0))
