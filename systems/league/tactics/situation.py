"""Between the world's entities and the plain values that the battle's rules work on."""

from msgspec.structs import replace

from components.league_tactics import Battlefield, Campaign, Due, Progress, Situation, Unit
from levels.league.tactics.board import Board
from systems.world import ROOT, World


def board_of(world: World) -> Board:
    units, upgrades = tuple(world.column(Unit)), world.one(Campaign).upgrades
    return Board.of(Situation(world.one(Battlefield), world.one(Progress), units, upgrades))


def in_sight(world: World) -> Situation:
    """With no foe, angel or seed that is due after this round."""
    board = board_of(world)

    def shown(script: tuple[Due, ...]) -> tuple[Due, ...]:
        return tuple(board.due(script))

    field = board.field
    board.field = replace(
        field,
        arrivals=shown(field.arrivals),
        angels=shown(field.angels),
        seeds=shown(field.seeds),
        reserves=(),
    )
    return board.situation()


def store(world: World, board: Board) -> None:
    """The entities with a `Unit` are in the order of its number."""
    entities = list(world.ids(Unit))
    world.put(ROOT, board.field)
    world.put(ROOT, board.situation().progress)
    for entity, unit in zip(entities, board.units, strict=False):
        if world.get(entity, Unit) != unit:
            world.put(entity, unit)
    for unit in board.units[len(entities) :]:
        world.spawn(unit)


def open_field(world: World, situation: Situation) -> None:
    for entity in list(world.ids(Unit)):
        world.despawn(entity)
    store(world, Board.of(situation))
