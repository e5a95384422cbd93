"""What an explorer sees and senses."""

from components.dungeon import Explored, Ghost, Glimpse
from components.dungeon_expedition import WARDEN_LETTERS, Power
from components.grid import Position
from levels.dungeon.expedition.content import EXPLORERS
from levels.dungeon.expedition.spots import STRIDES, cell_of
from systems.dungeon.expedition.effects import reveal
from systems.dungeon.expedition.powers import behind_wall
from systems.dungeon.expedition.state import floor_bits, laws_in, player_spot
from systems.dungeon.level import as_grid, level_turn, player_cell
from systems.dungeon.sight import fog_is_lifted, in_view
from systems.world import ROOT, World


def noticed(world: World) -> list[int]:
    """The ghosts that the player is shown: wardens, and any that is lit, near or taking aim."""
    if fog_is_lifted(world):
        return world.ids(Position, Ghost)
    lit, (x, y), senses = in_view(world), player_cell(world), laws_in(world).senses
    return [
        entity
        for entity, at, ghost in world.each(Position, Ghost)
        if lit.item(at.y, at.x)
        or abs(at.x - x) + abs(at.y - y) <= senses
        or ghost.mood == "aiming"
        or ghost.kind in WARDEN_LETTERS
    ]


def look_around(world: World) -> None:
    before = world.one(Explored).cells
    after = (as_grid(world, before) | in_view(world)).tobytes()
    if after != before:
        world.put(ROOT, Explored(after))
    turn = level_turn(world)
    for entity in noticed(world):
        at = world.get(entity, Position)
        world.put(entity, Glimpse(turn, (at.x, at.y), world.get(entity, Ghost)))


def tap_the_walls(world: World) -> None:
    """Reveal to a tinker the floor behind each wall that their power could go through."""
    explorer = EXPLORERS[world.one(Power).explorer]
    if explorer.power == "rework":
        at, reach, floor = (
            player_spot(world),
            explorer.reach + laws_in(world).reach,
            floor_bits(world),
        )
        spots = (behind_wall(at, stride, reach, floor) for stride in STRIDES.values())
        reveal(world, [cell_of(spot) for spot in spots if spot])
