"""What each of classic's ghosts is about to do, for a player to read."""

from components.dungeon import Cell, Ghost, Intent
from levels.dungeon.layout import Haunt, Mask, cells_of, field_of_view
from systems.dungeon.ghosts import TcodGround, ground_of
from systems.dungeon.haunting import SENTRY_SIGHT, advance, period_of, stirs
from systems.dungeon.level import carried, floor_of, heading_of, level_turn, player_cell
from systems.play import is_over
from systems.world import World


def intents_of(world: World, haunts: dict[int, Haunt]) -> dict[int, Intent]:
    if not haunts:
        return {}
    ground, turn = ground_of(world, floor_of(world), TcodGround), level_turn(world) + 1
    here, heading, has_key = player_cell(world), heading_of(world), bool(carried(world, "key"))
    intents = {}
    for entity, haunt in haunts.items():
        cell, ghost = haunt
        after = haunt if is_over(world) else advance(haunt, turn, here, heading, has_key, ground)
        rests_in = None if ghost.mood == "asleep" else turns_to_rest(turn, period_of(ghost))
        watches = _watched(ground.floor, cell) if ghost.kind == "sentry" else ()
        state = _state_of(ghost, turn)
        intents[entity] = Intent(state, after.cell, rests_in, watches, after.cell == here)
    return intents


def turns_to_rest(next_turn: int, period: int) -> int:
    return -next_turn % period + 1


def _state_of(ghost: Ghost, next_turn: int) -> str:
    keeps_its_mood = ghost.stunned or ghost.mood in ("asleep", "lurking")
    return ghost.mood if keeps_its_mood or stirs(ghost, next_turn) else "resting"


def _watched(floor: Mask, eye: Cell) -> tuple[Cell, ...]:
    seen, (left, top) = field_of_view(floor, eye, SENTRY_SIGHT)
    cells = ((x + left, y + top) for x, y in cells_of(seen))
    near = ((x, y) for x, y in cells if max(abs(x - eye[0]), abs(y - eye[1])) < SENTRY_SIGHT)
    return tuple((x, y) for x, y in near if floor[y, x])
