"""Verifying an entry, as the club and every member's app both do. It must not run on a thread."""

import datetime
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec import structs

from components.faults import BadInput, brief
from components.words import tr
from game.challenges.verifying import Disagreement
from game.challenges.work import WorkLimit
from game.club.copies import fingerprint
from game.club.protocol import Entry
from game.codes.challenge_codes import Claim, open_challenge
from game.codes.cup_results.result_codes import is_cup_result
from game.cup.cups import open_cup
from game.dailies import now
from game.friends.checking import claims_in
from game.friends.runs import Part, Verified, run_id, verified
from game.playthrough import Playthrough


class Replayed(NamedTuple):
    claim: Claim
    run: Playthrough
    part: Part | None


class Accepted(NamedTuple):
    verified: Verified
    identity: str  # the same for the same run, under any name and in either kind of code
    fingerprint: str


def accept(entry: Entry, name: str) -> list[Accepted]:
    """Verify an entry, and return its runs under a member's name. BadInput says why it fails."""
    accepted = []
    for claim, run, part in replayed(entry):
        named, nameless = (structs.replace(claim, name=each) for each in (name, ""))
        accepted.append(Accepted(verified(named, run, part), run_id(nameless), fingerprint(claim)))
    return accepted


def replayed(entry: Entry) -> Iterator[Replayed]:
    """Replay each of an entry's runs, within the work limit. Any failure raises BadInput."""
    limit = WorkLimit()
    try:
        for claim, part in _claims(entry):
            deque(limit.replay(claim, run := Playthrough(claim.start)), maxlen=0)
            yield Replayed(claim, run, part)
    except BadInput:
        raise
    except Disagreement as fault:
        raise BadInput(str(fault)) from None
    except Exception as error:  # a run that breaks a game is refused like any other
        raise BadInput(tr("It could not be replayed ({cause}).", cause=brief(error))) from None


def ending_time(entry: Entry) -> str:
    """When the entry says that it ended, in UTC, or else the present."""
    moment = now()
    with suppress(ValueError, OverflowError):
        moment = datetime.datetime.fromisoformat(entry.ended).astimezone(datetime.UTC)
    return moment.isoformat(timespec="seconds")


def _claims(entry: Entry) -> list[tuple[Claim, Part | None]]:
    if is_cup_result(entry.code) or not entry.cup:
        return claims_in(entry.code)
    claim, cup = open_challenge(entry.code), open_cup(entry.cup)
    start = cup.start(entry.number)
    if (claim.start.game, claim.start.world_id) != (start.game, start.world_id):
        raise BadInput(
            tr(
                "This run is not on the world of round {number} of its cup.",
                number=entry.number + 1,
            )
        )
    return [(claim, Part(cup, entry.number, entry.is_practice and bool(cup.date)))]
