"""A board with no swap left: the end of a classic game, and a reshuffle in any other."""

from components.gems import BLOCK, SEED, GemsOptions
from components.play import Turn
from components.words import tr
from levels.gems.deal import deal, reshuffled
from levels.gems.lines import has_swap
from systems.gems import endings
from systems.gems.cascade import is_kind
from systems.gems.cells import POSITIONS, board_of, entities_of, lay_out
from systems.gems.puzzle import collect
from systems.gems.quest import colours_in_play
from systems.play import is_over
from systems.world import World


def judge_board(world: World) -> None:
    if is_over(world) or has_swap(board_of(world)):
        return
    # Among blocks it can happen that no refill would leave a swap. The promise is kept anyway.
    if world.one(GemsOptions).mode == "classic" and not is_kind(world):
        endings.end_dry(world)
    else:
        _reshuffle(world)


def _reshuffle(world: World) -> None:
    board, entities = board_of(world), entities_of(world)
    rng = world.stream("reshuffle", world.one(Turn).number)
    if moves := reshuffled(board, rng):
        for old, new in moves.items():
            world.put(entities[old], POSITIONS[new])
        world.say("reshuffled", tr("No swap was left, so the gems are reshuffled."))
    else:
        for entity in entities.values():
            world.despawn(entity)
        collect(world, {"blocks": board.count(BLOCK), "seeds": board.count(SEED)})
        lay_out(world, deal(rng, colours_in_play(world)))
        world.say("reshuffled", tr("No order of those gems had a swap, so here is a new board."))
    world.beat("shuffle")
