"""Telling a copy of a run from an honest run that happens to have the same moves."""

import hashlib

import msgspec

from game.codes.challenge_codes import Claim, open_challenge, stamps_in_units

_ROUNDING = 100  # ms, by which a code may shift a move


def fingerprint(claim: Claim) -> str:
    """A digest of a run's world, moves and total time. It is "" if anyone might play it so."""
    if len(claim.log) < (4 if claim.status == "lost" else 2):
        return ""
    moves, total = [entry.move for entry in claim.log], stamps_in_units(claim)[-1]
    parts = claim.start.game.name, claim.start.world_id, moves, total
    return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()[:24]


def have_same_times(challenge: str, other: str) -> bool:
    """Whether two runs with one fingerprint also agree on when each move was made.

    A cup's code keeps only some times, and spreads the moves evenly between them. So it is enough
    that one run agrees with the other wherever its own pace changes.
    """
    one, two = ([0, *(e.ms for e in open_challenge(code).log)] for code in (challenge, other))
    return _agrees(one, two) or _agrees(two, one)


def _agrees(times: list[int], others: list[int]) -> bool:
    return all(
        abs(at - other) <= _ROUNDING
        for before, at, after, other in zip(times, times[1:], times[2:], others[1:], strict=False)
        if abs((after - at) - (at - before)) > _ROUNDING
    )
