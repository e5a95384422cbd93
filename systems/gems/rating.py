"""Rating a swap by what it was sure to bring beside the hint's. What drops in is luck."""

from components.gems import SIDE, Board, GemsOptions, Pair
from components.grid import DIRECTIONS
from components.review import WHOLE, Mark, Rating, graded
from components.words import joined, tr
from levels.gems.lines import goes_off, legal_swaps
from systems.gems.cells import board_of
from systems.gems.forecast import Forecast, forecast
from systems.gems.hint import aim_of
from systems.gems.quest import multiplier, quest_of
from systems.gems.solver import Aim, meets_goal, sure_swaps, worth_ahead
from systems.real_time import WAIT, WAITING
from systems.rules import Rules
from systems.world import World

_SLIP, _BLUNDER = 100, 330  # losses: 111 and 493 points of worth
_HALF_A_GAME = 1000  # the points of worth that are a loss of a half
_MENDABLE = 700  # the most that a swap loses, unless it is the last
_SAFE_SWAPS = 10


def rate(rules: Rules[GemsOptions], world: World, move: str) -> Rating:
    if move == WAIT:
        return WAITING
    board, aim, hint = board_of(world), aim_of(world), rules.hint(world)
    assert hint  # the move is legal, so there is a swap
    played, better = (forecast(board, _pair(m), aim.specials, aim.ice) for m in (move, hint.move))
    is_same = set(played.swap) == set(better.swap) and played.gains == better.gains
    gap = 0 if is_same else max(0, _worth(better, aim) - _worth(played, aim))
    loss, choices = WHOLE * gap // (gap + _HALF_A_GAME), len(legal_swaps(board))
    if meets_goal(played.gains, aim):
        loss = min(loss, _SLIP - 1)
    elif not aim.is_last_move:  # there is another chance
        loss = min(loss, _MENDABLE)
    best, fault = move, ""
    reason = hint.reason if is_same else tr("That swap is as good as the hint's.")
    if loss:
        best = hint.move
        fault, harm = _fault(board, played, better, aim)
        reason = joined([harm, hint.reason])
    return Rating(
        "forced" if choices == 1 and not loss else graded(loss, _SLIP, _BLUNDER),
        best,
        reason,
        loss,
        fault,
        stake=min(WHOLE, better.gains["score"] // 4),
        risk=WHOLE * (aim.is_last_move and not meets_goal(played.gains, aim)),
        sure_points=played.gains["score"] * multiplier(world),
        standing=_standing(world, aim, choices),
        topic=tr("Few swaps") if choices <= 3 else tr("Many swaps"),
        played_at=_arrow(move),
        best_at=_arrow(best),
    )


def _worth(first: Forecast, aim: Aim) -> int:
    is_last = aim.is_last_move or meets_goal(first.gains, aim)
    return worth_ahead(first, [] if is_last else sure_swaps(first.board), aim)


def _fault(board: Board, played: Forecast, better: Forecast, aim: Aim) -> tuple[str, str]:
    def towards_goal(first: Forecast) -> int:
        return sum(min(n, first.gains[name]) for name, n in (aim.wanted or {}).items())

    def specials_made(first: Forecast) -> int:
        return sum(bool(match.special) for step in first.steps for match in step.matches)

    if meets_goal(better.gains, aim) and not meets_goal(played.gains, aim):
        return tr("Missed the goal"), tr("That swap passes up meeting the goal at once.")
    left, could = (len(sure_swaps(first.board)) for first in (played, better))
    if aim.can_run_dry and left <= 1 and left < could:
        return tr("Risked running dry"), tr(
            "That swap leaves only one swap for certain."
        ) if left else tr("That swap leaves no swap for certain.")
    if goes_off(*(board[cell] for cell in better.swap)):
        return tr("Missed a combination"), tr("That swap leaves a powerful swap unplayed.")
    if specials_made(better) > specials_made(played):
        return tr("Missed a special"), tr("That swap passes up making a special.")
    if towards_goal(better) > towards_goal(played):
        return tr("Neglected the goal"), tr("That swap does less for the goal.")
    if better.gains["score"] > played.gains["score"]:
        share = 100 * played.gains["score"] // better.gains["score"]
        return tr("Left points behind"), tr(
            "That swap is sure of only {percent}% of the points on offer.", percent=share
        )
    return tr("Spoilt the next swap"), tr("That swap leaves less for the next one.")


def _standing(world: World, aim: Aim, choices: int) -> tuple[str, int] | None:
    if quest := quest_of(world):
        goal = quest.puzzle.goal
        return tr("Goal reached"), sum(WHOLE * quest.reached[n] // goal[n] for n in goal) // len(
            goal
        )
    return (
        (tr("Swaps in hand"), min(WHOLE, WHOLE * choices // _SAFE_SWAPS))
        if aim.can_run_dry
        else None
    )


def _arrow(move: str) -> Mark:
    _, x, y, direction = move.split()
    return Mark(int(x), int(y), DIRECTIONS[direction].dx, DIRECTIONS[direction].dy)


def _pair(move: str) -> Pair:
    at = _arrow(move)
    start = int(at.y * SIDE + at.x)
    return start, start + at.dy * SIDE + at.dx
