"""Reads the world's battle as plain values, for scenes, words, previews and hints."""

from msgspec.structs import replace

from components.league_tactics import (
    Battlefield,
    Campaign,
    Identity,
    Progress,
    Situation,
    pack_unit,
)
from levels.league.tactics.model.board import Board
from systems.world import World


def situation_of(world: World) -> Situation:
    units = tuple(pack_unit(world.components(unit)) for unit in world.ids(Identity))
    upgrades = world.one(Campaign).upgrades
    return Situation(world.one(Battlefield), world.one(Progress), units, upgrades)


def board_of(world: World) -> Board:
    """A copy of the battle on which to try orders. Changing it does not change the world."""
    return Board.of(situation_of(world))


def in_sight(world: World) -> Situation:
    """The battle as the player sees it, with no foe, angel or seed of a later round."""
    board = board_of(world)
    field = board.field
    shown = replace(
        field,
        arrivals=tuple(board.due(field.arrivals)),
        angels=tuple(board.due(field.angels)),
        seeds=tuple(board.due(field.seeds)),
        reserves=(),
    )
    return replace(board.situation(), field=shown)
