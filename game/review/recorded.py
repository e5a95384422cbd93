"""Recorded runs, for comparing with a review and for reviewing in turn."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from components.faults import BadInput
from components.play import Status
from game.codes.challenge_codes import Claim, find_challenge
from game.friends import store as friends
from game.names import OwnNames
from game.ranking.race import NO_NAME, YOU
from game.review import store
from game.storage import scores

LATEST = 20  # runs that are offered, or reviewed unasked


class Recorded(NamedTuple):
    name: str
    date: str
    status: Status  # with the score, the player's own result, which a claim's need not be
    score: int
    claim: Claim


_Sealed = tuple[str, str, Status, int, str]  # with a challenge in place of the claim


def unreviewed(game: str) -> list[Recorded]:
    """The player's latest finished runs that have no stored review, newest first."""
    reviewed = {record.key for record in store.records(game)}
    rows = [row for row in scores.rows(game) if row.status != "playing"]
    runs = {store.key_of(run.claim): run for run in _opened(_own(rows))}
    return [run for key, run in runs.items() if key not in reviewed and run.claim.log]


def other_runs(claim: Claim, me: OwnNames) -> list[Recorded]:
    """Other runs on the claim's world: friends' and then the player's, each newest first."""
    game, world = claim.start.game.name, claim.start.world_id
    shared = [
        (
            run.name or NO_NAME,
            run.day,
            run.status,
            run.score,
            friends.details_of(run.id).challenge,
        )
        for run in friends.runs_on(game, world, me)[-LATEST:][::-1]
        if not run.own
    ]
    runs = _opened(shared + _own(scores.rows_on(game, world)))
    return [run for run in runs if store.key_of(run.claim) != store.key_of(claim)]


def _own(rows: list[scores.Row]) -> list[_Sealed]:
    latest = rows[-LATEST:][::-1]
    return [(YOU, row.date, row.status, row.score, row.challenge or "") for row in latest]


def _opened(runs: list[_Sealed]) -> Iterator[Recorded]:
    for name, date, status, score, challenge in runs:
        with contextlib.suppress(BadInput):
            if claim := find_challenge(challenge):
                yield Recorded(name, date, status, score, claim)
