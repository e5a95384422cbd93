"""Replaying a claim, to see whether its moves give its result."""

from collections.abc import Iterator

from components.faults import Refused, quoted
from components.words import tr
from game.codes.challenge_codes import Claim
from game.playthrough import DAILY_NOTE, NAME_NOTE, REPEAT_NOTE, Playthrough


class Disagreement(Exception):
    """Raised at the first point where a replayed run differs from what it claims."""


def replay(claim: Claim, run: Playthrough) -> Iterator[float]:
    """Play the claim's moves on a fresh `run`, yielding the share that is done after each."""
    if claim.revision != run.rules.revision:
        raise Disagreement(
            tr(
                "This run cannot be verified: it was played under revision {revision} of "
                "the rules of {game}, and this one is under revision {current}.",
                revision=claim.revision,
                game=run.game.title,
                current=run.rules.revision,
            )
        )
    run.undos, run.hints = claim.undos, claim.hints
    marks = {
        NAME_NOTE: claim.name,
        REPEAT_NOTE: "yes" * claim.repeat,
        DAILY_NOTE: "yes" * claim.daily,
    }
    run.notes |= claim.clicks | {name: note for name, note in marks.items() if note}
    for number, entry in enumerate(claim.log, start=1):
        try:
            if entry.ms < run.stamp:
                raise Refused(tr("Its stamp goes backwards."))
            run.history.append(entry)
        except Refused as refusal:
            raise Disagreement(
                tr(
                    "The run disagrees at move {number}, {text}: {reason}",
                    number=number,
                    text=quoted(entry.move),
                    reason=refusal.reason,
                )
            ) from None
        yield number / len(claim.log)
    results = (
        (tr("status"), claim.status, run.status),
        (tr("score"), claim.score, run.score),
        (tr("world"), claim.hash, run.hash[: len(claim.hash)]),
    )
    for name, claimed, reached in results:
        if claimed != reached:
            raise Disagreement(
                tr(
                    "The run disagrees after its last move, {moves}: it claims the {name} "
                    "{claimed}, and its moves give {reached}.",
                    moves=run.moves,
                    name=name,
                    claimed=quoted(str(claimed)),
                    reached=quoted(str(reached)),
                )
            )
