"""A cup's five runs as one word, `CUP-RUN1-<base 64>=`, sealed as a challenge is."""

from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import Meta, Struct, structs

from components.faults import BadInput
from components.play import Status
from components.words import tr
from game.codes.challenge_codes import (
    HASH_DIGITS,
    Claim,
    Count,
    read_sealed,
    seal_packed,
)
from game.codes.cup_codes import PREFIX
from game.codes.cup_results.move_packing import MOST_KINDS, MOST_WORDS, pack_moves, unpack_moves
from game.codes.cup_results.timings import Timing, stamps_of, stamps_that_count, timing_of
from game.history.positions import Entry
from game.names import plain_name
from game.start import Start

_KEEPING_ONE_IN = (1, 2, 4, 8, 16, 64, 10**6)  # stamps; tried in turn until the code fits
_MOST_BYTES = 20_000  # of one round's moves


class _Round(Struct, array_like=True):
    status: Status
    score: int
    hash: Annotated[bytes, Meta(min_length=HASH_DIGITS // 2)]
    undos: Count
    hints: Count
    repeat: bool
    count: Annotated[int, Meta(ge=0, le=MOST_WORDS)]
    moves: Annotated[bytes, Meta(max_length=_MOST_BYTES)]
    timing: Timing


class _Result(Struct, array_like=True, omit_defaults=True):
    cup: str
    name: str
    words: Annotated[str, Meta(max_length=8 * MOST_KINDS)]  # of all the moves, between spaces
    rounds: list[_Round]
    is_practice: bool = False  # released results do not say


class _Head(Struct, array_like=True):
    cup: str


def is_cup_result(code: str) -> bool:
    return code.startswith(f"{PREFIX}-RUN")


def cup_result_code(
    cup_code: str, claims: Sequence[Claim], name: str, room: int, is_practice: bool = False
) -> str:
    """Pack a cup's runs into one code, dropping move times until it fits in `room`.

    Moves, results and total times are always exact.
    """
    logs = [[entry.move for entry in claim.log] for claim in claims]
    words = sorted({word for log in logs for move in log for word in move.split()})
    if any(sum(move.count(" ") + 2 for move in log) > MOST_WORDS for log in logs):
        raise BadInput(
            tr("A round of this cup is too long for its code. Share the rounds one by one.")
        )
    runs = [
        (c, pack_moves(log, words), stamps_that_count(c))
        for c, log in zip(claims, logs, strict=True)
    ]
    for every in _KEEPING_ONE_IN:
        rounds = [_pack(c, moves, timing_of(c, counting, every)) for c, moves, counting in runs]
        result = _Result(cup_code.replace("-", ""), name, " ".join(words), rounds, is_practice)
        code = seal_packed(PREFIX, result)
        if len(code) <= room:
            break
    return code


def read_cup_result(
    code: str, starts_of: Callable[[str], list[Start]]
) -> tuple[str, list[Claim], bool]:
    """The cup's code, its runs, and whether it was practice.

    `starts_of` gives the rounds' starts for a cup's code.
    """
    return read_sealed(
        code, _Result, lambda got: (got.cup, _unpack(got, starts_of(got.cup)), got.is_practice)
    )


def cup_named_by(code: str) -> str:
    """The code of the cup that a result is for, read without unpacking its runs."""
    return read_sealed(code, _Head, lambda got: got.cup)


def _pack(claim: Claim, moves: bytes, timing: Timing) -> _Round:
    digits = bytes.fromhex(claim.hash[:HASH_DIGITS])
    marks = claim.undos, claim.hints, claim.repeat
    return _Round(claim.status, claim.score, digits, *marks, len(claim.log), moves, timing)


def _unpack(result: _Result, starts: list[Start]) -> list[Claim]:
    """The claims in a decoded result. Raises ValueError or IndexError if it is inconsistent."""
    claims = []
    for start, round in zip(starts, result.rounds, strict=True):
        moves = unpack_moves(round.moves, round.count, result.words.split()[:MOST_KINDS])
        log = list(map(Entry, stamps_of(round.timing, len(moves)), moves))
        claimed = round.status, round.score, round.hash.hex(), round.undos, round.hints
        claim = Claim(start, start.revision, log, *claimed)
        claims.append(structs.replace(claim, name=plain_name(result.name), repeat=round.repeat))
    return claims
