"""The systems of a cascade: clear, fall, refill, and again until nothing matches."""

from collections.abc import Sequence

from components.events import Entered, Merged
from components.gems import (
    EMPTY,
    SIDE,
    Blasted,
    Block,
    Cascade,
    Gem,
    GemsOptions,
    Matched,
    Planted,
    Swap,
)
from components.grid import DIRECTIONS
from components.play import Turn
from components.words import tr_count
from levels.gems.deal import refilled
from systems.gems.cells import board_of, entities_of, ice_of, lay_ice, place
from systems.gems.clearing import SEED_POINTS, Clearing, find_clearing, haul, melted
from systems.gems.puzzle import collect
from systems.gems.quest import colours_in_play, multiplier
from systems.gravity import pack
from systems.movement import by_cell
from systems.play import add_score
from systems.world import ROOT, World

KIND_MOVES = 40  # with specials on, the refills of this many moves always leave a swap


def cascade(world: World) -> None:
    while clear(world):
        fall(world)
        refill(world)
    run = world.one(Cascade)
    if run.depth > 1:
        words = tr_count(
            "{count} point in a cascade of {depth}.",
            "{count} points in a cascade of {depth}.",
            run.points,
            depth=run.depth,
        )
    else:
        words = tr_count("{count} point", "{count} points", run.points) + "."
    world.say("cleared", words)


def clear(world: World, lit: Sequence[int] = ()) -> bool:
    """Remove and score the matches, and set off the specials in `lit`. False if there were none."""
    board, swap = board_of(world), world.find(ROOT, Swap)
    specials = world.one(GemsOptions).specials == "on"
    clearing = find_clearing(board, swap.cells if swap else None, specials, lit)
    world.drop(ROOT, Swap)
    if not clearing.cells:
        return False
    entities = entities_of(world)
    for cell in clearing.cells:
        world.despawn(entities[cell])
    for match in clearing.matches:
        if match.special:
            special = place(world, match.at, match.special)
            for cell in match.cells:
                world.emit(Merged(entities[cell], special))
    ice = ice_of(world)
    lay_ice(world, melted(ice, board, clearing.cells))
    collect(world, {**haul(board, clearing.cells), "ice": sum(ice) - sum(ice_of(world))})
    _score(world, clearing)
    world.beat("clear")
    return True


def fall(world: World) -> None:
    pack(world, Gem, DIRECTIONS["down"], SIDE, fixed=by_cell(world, Block))


def refill(world: World) -> None:
    board = board_of(world)
    rng = world.stream("refill", world.one(Turn).number, world.one(Cascade).depth)
    full = refilled(board, rng, colours_in_play(world), is_kind(world))
    for x in range(SIDE):
        holes = [cell for cell in range(x, len(board), SIDE) if board[cell] == EMPTY]
        for index, cell in enumerate(holes):
            world.emit(Entered(place(world, cell, full[cell]), x, index - len(holes)))
    world.beat("fall")


def is_kind(world: World) -> bool:
    return world.one(GemsOptions).specials == "on" and 0 < world.one(Turn).number <= KIND_MOVES


def _score(world: World, clearing: Clearing) -> None:
    before = world.one(Cascade)
    depth = before.depth + 1
    times = depth * multiplier(world)
    for match in clearing.matches:
        world.emit(Matched(match.cells, match.points * times))
    for blast, cells, points in clearing.blasts:
        world.emit(Blasted(blast.shape, blast.at, blast.reach, cells, points * times))
    for cell in clearing.seeds:
        world.emit(Planted(cell, SEED_POINTS * times))
    gained = clearing.points * times
    add_score(world, gained)
    world.put(ROOT, Cascade(depth, before.points + gained, max(before.longest, depth)))
