"""Rating a swipe by what it gave up beside the coach's."""

from itertools import pairwise

from components.grid import DIRECTION_NAMES, DIRECTIONS
from components.review import WHOLE, Mark, Rating, graded
from components.twenty48 import Twenty48Options
from components.words import joined, tr, tr_count
from systems.rules import Rules
from systems.twenty48.lookahead import Rows, is_cornered, open_swipes, swipe
from systems.twenty48.scene import values
from systems.world import World

_SLIP, _BLUNDER = 150, 600  # ten for each point under the coach's 100


def rate(rules: Rules[Twenty48Options], world: World, move: str) -> Rating:
    rows, hint = values(world), rules.hint(world)
    assert hint  # the move is legal, so there is a swipe
    percents = {each.move: each.percent for each in hint.detail if each.percent is not None}
    loss, after = 10 * (100 - percents[move]), swipe(rows, move)[0]
    best, reason, fault = move, hint.reason, ""
    goal = world.one(Twenty48Options).goal
    winning = [m for m in percents if goal and max(map(max, swipe(rows, m)[0])) >= goal]
    if move in winning:
        loss, reason = (
            0,
            tr(
                "Swiping {direction} makes your {goal}.",
                direction=DIRECTION_NAMES[move],
                goal=str(goal),
            ),
        )
    elif winning:  # a sprint is timed, and the coach does not know that it ends here
        best, fault, loss = winning[0], tr("Missed the goal"), _SLIP
        reason = tr(
            "Swiping {direction} would have made your {goal} at once.",
            direction=DIRECTION_NAMES[best],
            goal=str(goal),
        )
    elif loss:
        best = hint.move
        fault, harm = _fault(after, swipe(rows, best)[0])
        rated = tr("The coach rates it {rating} to 100.", rating=percents[move])
        reason = joined([harm, rated, hint.reason])
    elif move != hint.move:
        reason = tr("That swipe is as good as the coach's.")
    empty = _empty(rows)
    return Rating(
        graded(loss, _SLIP, _BLUNDER) if len(percents) > 1 else "forced",
        best,
        reason,
        loss,
        fault,
        stake=10 * (100 - min(percents.values())),
        risk=0 if move in winning else _risk(after),
        standing=(tr("Room and order"), _health(rows)),
        topic=tr("A crowded board")
        if empty <= 2
        else tr("An open board")
        if empty > 6
        else tr("Half full"),
        played_at=_arrow(len(rows), move),
        best_at=_arrow(len(rows), best),
    )


def _fault(played: Rows, better: Rows) -> tuple[str, str]:
    if _risk(played) > _risk(better):
        return tr("Risked a dead board"), tr("That swipe lets the next tile lock the board.")
    if is_cornered(better) and not is_cornered(played):
        return tr("Gave up the corner"), tr(
            "That swipe leaves your {tile} out of the corner.", tile=str(max(map(max, played)))
        )
    if (fewer := _empty(better) - _empty(played)) > 0:
        return tr("Missed a merge"), tr_count(
            "That swipe passes up {count} merge.", "That swipe passes up {count} merges.", fewer
        )
    if _disorder(played) > _disorder(better):
        return tr("Broke the order"), tr("That swipe puts small tiles among the large ones.")
    return tr("Spoilt the next swipes"), tr("That swipe leaves worse swipes to follow.")


def _risk(after: Rows) -> int:
    """The chance that the new tile, a 2 nine times in ten, leaves no swipe."""
    if _empty(after) != 1:
        return 0
    risk = 0
    for tile, chance in ((2, 900), (4, 100)):
        full = [[value or tile for value in row] for row in after]
        risk += chance * (not open_swipes(full))
    return risk


def _health(rows: Rows) -> int:
    """How healthy a board is, in thousandths: half for room, and half for order."""
    room = min(WHOLE, 2 * WHOLE * _empty(rows) // len(rows) ** 2)
    order = max(0, WHOLE - 2 * WHOLE * _disorder(rows) // sum(map(sum, rows)))
    return (room + order) // 2


def _disorder(rows: Rows) -> int:
    """How far the tiles of each line go against its slope."""
    total = 0
    for line in (*rows, *zip(*rows, strict=True)):
        tiles = [value for value in line if value]
        changes = [b - a for a, b in pairwise(tiles)]
        total += min(sum(c for c in changes if c > 0), -sum(c for c in changes if c < 0))
    return total


def _empty(rows: Rows) -> int:
    return sum(row.count(0) for row in rows)


def _arrow(size: int, move: str) -> Mark:
    """The review's arrow for a swipe, on the edge that the tiles slide to."""
    dx, dy = DIRECTIONS[move].dx, DIRECTIONS[move].dy
    return Mark((size - 1 + dx * size) / 2, (size - 1 + dy * size) / 2, dx, dy, is_cell=False)
