"""A climb: one stage after another, each with a goal and some moves, until the moves run out.

A stage's number multiplies its points. Meeting its goal brings the next stage's board, which keeps
the player's specials, and some of the moves that were left.
"""

from components.gems import COLOURS, PRISM, Board, Caption, Collected, Puzzle, Stage
from components.play import Origin, Score, Turn
from components.words import tr, tr_count
from levels.gems.lines import CELLS, is_special
from levels.gems.stages import plan_stage
from systems.gems import endings
from systems.gems.captions import stage_caption
from systems.gems.cells import board_of, entities_of, lay_ice, lay_out
from systems.gems.puzzle import reward_spare_moves
from systems.gems.quest import quest_of, still_wanted, task_in_words
from systems.world import ROOT, World

MOST_CARRIED_MOVES = 5


def begin_stage(world: World, number: int, carried_moves: int = 0) -> Board:
    """Set a stage's goal, moves and ice in the world, and return its board of gems."""
    plan = plan_stage(world.one(Origin).seed, number)
    puzzle, caption = Puzzle(plan.moves + carried_moves, plan.goal, (0, 0)), stage_caption(number)
    world.put(ROOT, Stage(number, plan.colours, world.one(Turn).number, world.one(Score).points))
    world.put(ROOT, puzzle)
    world.put(ROOT, Collected())
    lay_ice(world, plan.ice)
    world.say(
        "goal", task_in_words(Caption(tr("Stage {number}", number=number), caption.tip), puzzle)
    )
    return plan.board


def judge_stage(world: World) -> None:
    quest, number = quest_of(world), world.one(Stage).number
    if quest and not still_wanted(quest):
        spare = quest.moves_left
        reward_spare_moves(world, spare)
        world.say(
            "stage_cleared",
            tr_count(
                "Stage {number} is cleared, with {count} move to spare.",
                "Stage {number} is cleared, with {count} moves to spare.",
                spare,
                number=number,
            ),
        )
        world.beat("stage_cleared")
        _climb_to(world, number + 1, min(spare, MOST_CARRIED_MOVES))
    elif quest and not quest.moves_left:
        endings.end_out_of_moves(world, quest)


def _climb_to(world: World, number: int, carried_moves: int) -> None:
    old = board_of(world)
    for entity in entities_of(world).values():
        world.despawn(entity)
    lay_out(world, _with_specials_of(old, begin_stage(world, number, carried_moves)))
    world.beat("new_stage")


def _with_specials_of(old: Board, new: Board) -> Board:
    """The new board, with the old one's specials carried over to the same cells."""
    board = list(new)
    for cell in (cell for cell in CELLS if is_special(old[cell])):
        onwards = (*CELLS[cell:], *CELLS[:cell])
        plain = next((c for c in onwards if board[c] in tuple(COLOURS)), None)
        if plain is not None:
            board[plain] = PRISM if old[cell] == PRISM else board[plain] + old[cell][1]
    return board
