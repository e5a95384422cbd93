"""Challenges: a run as a code that a friend can verify, watch and race."""

from game.codes.challenge_codes import MOST_CHARACTERS, MOST_MOVES, claim_of, encode
from game.codes.share_codes import share_code
from game.playthrough import Playthrough


def challenge_code(run: Playthrough) -> str | None:
    """The run as a code. None if its board or log is too long, or no longer replays."""
    if run.history.base or run.moves > MOST_MOVES or not share_code(run.start):
        return None
    code = encode(claim_of(run))
    return code if len(code) <= MOST_CHARACTERS else None
