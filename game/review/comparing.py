"""Two runs on one world: where they parted, and what it cost."""

from typing import NamedTuple

from components.faults import BadInput
from components.words import from_stored, joined, listed, tr, tr_count
from game.codes.challenge_codes import Claim
from game.ranking.results import OUTCOMES
from game.review.moves import RatedMove
from game.review.summary import VERDICTS, Moves, accuracy


class Comparison(NamedTuple):
    parted_at: int | None  # the number of the first move that differs
    parting: str
    cost: str


def require_same_world(one: Claim, other: Claim) -> None:
    if (one.start.game, one.start.world_id) != (other.start.game, other.start.world_id):
        raise BadInput(tr("These runs are on different worlds, so they cannot be compared."))


def compare(own: Claim, moves: Moves, rival: Claim, theirs: Moves) -> Comparison:
    require_same_world(own, rival)
    pairs = zip(moves, theirs, strict=False)
    parted = next(((a, b) for a, b in pairs if a.move != b.move), None)
    if not parted:
        shared = min(len(moves), len(theirs))
        if len(moves) == len(theirs):
            parting = tr_count(
                "The runs make the same {count} move.",
                "The runs make the same {count} moves.",
                shared,
            )
        else:
            parting = tr_count(
                "The runs make the same {count} move, and then one stops.",
                "The runs make the same {count} moves, and then one stops.",
                shared,
            )
        return Comparison(None, parting, _cost(own, moves, rival, theirs, shared))
    number = parted[0].number
    return Comparison(number, _parting(*parted), _cost(own, moves, rival, theirs, number - 1))


def _parting(own: RatedMove, rival: RatedMove) -> str:
    choices = tr(
        "They parted at move {number}. "
        "This run played {move} ({verdict}), and the other {their_move} ({their_verdict}).",
        number=own.number,
        move=own.move,
        verdict=VERDICTS[own.rating.verdict],
        their_move=rival.move,
        their_verdict=VERDICTS[rival.rating.verdict],
    )
    worse = max(own, rival, key=lambda move: move.rating.loss).rating
    why = from_stored(worse.reason) if worse.loss else tr("Neither gave anything up.")
    return joined([choices, why])


def _cost(own: Claim, moves: Moves, rival: Claim, theirs: Moves, shared: int) -> str:
    leads = _leads(own.score - rival.score, int((own.ms - rival.ms) / 1000))
    cost = [tr("This run ended {leads}.", leads=leads) if leads else tr("This run ended level.")]
    if own.status != rival.status:
        mine, other = OUTCOMES[own.status], OUTCOMES[rival.status]
        cost.append(tr("Result: {mine}, against {other}.", mine=mine, other=other))
    if shared < min(len(moves), len(theirs)):
        ours, others = accuracy(moves[shared:]), accuracy(theirs[shared:])
        cost.append(tr("Accuracy from there: {mine} to {other}.", mine=ours, other=others))
    return joined(cost)


def _leads(points: int, seconds: int) -> str:
    leads = (
        (points > 0, tr_count("{count} point ahead", "{count} points ahead", points)),
        (points < 0, tr_count("{count} point behind", "{count} points behind", -points)),
        (seconds > 0, tr_count("{count} second later", "{count} seconds later", seconds)),
        (seconds < 0, tr_count("{count} second sooner", "{count} seconds sooner", -seconds)),
    )
    return listed(lead for holds, lead in leads if holds)
