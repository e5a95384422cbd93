"""Two runs on one world: where they parted, and what it cost."""

from typing import NamedTuple

from components.faults import BadInput
from components.plurals import counted
from components.words import tr
from game.codes.challenge_codes import Claim
from game.ranking.results import OUTCOMES
from game.review.moves import RatedMove
from game.review.summary import Moves, accuracy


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
        parting = tr("The runs make the same {counted}", counted=counted(shared, "move"))
        parting += "." if len(moves) == len(theirs) else tr(", and then one stops.")
        return Comparison(None, parting, _cost(own, moves, rival, theirs, shared))
    number = parted[0].number
    return Comparison(number, _parting(*parted), _cost(own, moves, rival, theirs, number - 1))


def _parting(own: RatedMove, rival: RatedMove) -> str:
    choices = tr(
        "This run played {move} ({verdict}), and the other",
        move=own.move,
        verdict=own.rating.verdict,
    )
    choices += f" {rival.move} ({rival.rating.verdict})."
    worse = max(own, rival, key=lambda move: move.rating.loss)
    why = worse.rating.reason if worse.rating.loss else tr("Neither gave anything up.")
    return tr(
        "They parted at move {number}. {choices} {why}", number=own.number, choices=choices, why=why
    )


def _cost(own: Claim, moves: Moves, rival: Claim, theirs: Moves, shared: int) -> str:
    def lead(by: int, noun: str, more: str, fewer: str) -> list[str]:
        return [f"{counted(abs(by), noun)} {more if by > 0 else fewer}"] if by else []

    leads = lead(own.score - rival.score, "point", "ahead", "behind")
    leads += lead(int((own.ms - rival.ms) / 1000), "second", "later", "sooner")
    ended = f"ended {' and '.join(leads)}" if leads else "ended level"
    if own.status != rival.status:
        ended += f" ({OUTCOMES[own.status]}, against {OUTCOMES[rival.status]})"
    if shared < min(len(moves), len(theirs)):
        ended += tr(
            ", with an accuracy from there of {accuracy}", accuracy=accuracy(moves[shared:])
        )
        ended += f" to {accuracy(theirs[shared:])}"
    return tr("This run {ended}.", ended=ended)
