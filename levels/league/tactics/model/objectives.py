"""The model of how a battle is won and lost."""

from components.league_tactics import SIDE
from levels.league.tactics.cells import RAYS, RIGHT
from levels.league.tactics.kinds import LANTERNS_TO_KEEP, MOST_A_ROUND, PARTY
from levels.league.tactics.model.board import Board


def count_objective(board: Board) -> None:
    """Count a held circle or gathered seeds, or walk the Pilgrim, as a round ends."""
    field = board.field
    if field.objective == "hold":
        sides = [unit.side for cell in field.circle if (unit := board.unit_at(cell))]
        board.count += "hero" in sides and "foe" not in sides
    elif field.objective == "gather":
        board.count += sum(0 <= board.at.get(s.cell, -1) < PARTY for s in board.due(field.seeds))
    elif field.objective == "escort" and (pilgrim := board.units[PARTY]).health:
        ahead = RAYS[pilgrim.cell][RIGHT]
        if ahead and ahead[0] not in board.at:
            board.place(PARTY, ahead[0])


def standing(board: Board) -> tuple[int, int]:
    """How much of the objective is done, and how much is needed."""
    field, units = board.field, board.units
    if field.objective == "defend":
        return board.count, field.rounds
    if field.objective == "escort":
        return max(0, units[PARTY].cell % SIDE - 1), SIDE - 2
    if field.objective == "magician":
        return units[PARTY].maximum - units[PARTY].health, units[PARTY].maximum
    if field.objective == "rout":
        return board.count + sum(u.side == "foe" and not u.health for u in units), field.goal
    return board.count, field.goal


def _is_beaten(board: Board) -> bool:
    """Whether the heroes have all fallen, or what they protect has."""
    units, objective = board.units, board.field.objective
    if not (units[0].health or units[1].health or units[2].health):
        return True
    if objective == "defend":
        return len(board.living("ward")) < LANTERNS_TO_KEEP
    return objective == "escort" and not units[PARTY].health


def judge(board: Board, round_is_over: bool = False) -> None:
    """Set the board's outcome if the battle has been won or lost."""
    if _is_beaten(board):
        board.outcome = "lost"
        return
    board.count += round_is_over and board.field.objective == "defend"
    done, wanted = standing(board)
    if done >= wanted:
        board.outcome = "won"
    elif round_is_over and (board.round >= board.field.rounds or is_out_of_reach(board)):
        board.outcome = "lost"


def is_out_of_reach(ended: Board) -> bool:
    """Whether too few rounds are left, after this one, to complete a circle or a harvest."""
    field, most = ended.field, MOST_A_ROUND.get(ended.field.objective)
    return most is not None and ended.count + most * (field.rounds - ended.round) < field.goal
