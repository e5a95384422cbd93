"""Recorded runs, for comparing with a review and for reviewing in turn."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from components.faults import BadInput
from game.challenges import Claim, find_challenge
from game.review import store
from game.storage import scores

LATEST = 20  # of a game's runs, those that statistics review unasked


class Recorded(NamedTuple):
    name: str
    date: str
    claim: Claim


def unreviewed(game: str) -> list[Recorded]:
    """The player's latest finished runs that have no stored review, newest first."""
    reviewed = {record.key for record in store.records(game)}
    rows = [row for row in scores.rows(game) if row.status != "playing"][-LATEST:]
    runs = {store.key_of(run.claim): run for run in _opened(rows[::-1])}
    return [run for key, run in runs.items() if key not in reviewed and run.claim.log]


def other_runs(claim: Claim) -> list[Recorded]:
    """The other runs on this one's world, newest first."""
    start = claim.start
    rows = [row for row in scores.rows(start.game.name) if row.world == start.world_key]
    return [
        run
        for run in _opened(rows[::-1])
        if run.claim.start.board == start.board and store.key_of(run.claim) != store.key_of(claim)
    ]


def _opened(rows: list[scores.Row]) -> Iterator[Recorded]:
    for row in rows:
        with contextlib.suppress(BadInput):
            if claim := find_challenge(row.challenge or ""):
                yield Recorded(row.name or "You", row.date, claim)
