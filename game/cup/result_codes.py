"""A cup's five runs as one word, `CUP-RUN1-<base 64>=`, sealed as a challenge is.

To fit a chat, moves are stored by column: every first word, then every second, and so on.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise, zip_longest
from typing import Annotated

from msgspec import Meta, Struct, structs

from components.play import Status
from game.challenges import (
    HASH_DIGITS,
    Claim,
    Count,
    pack_numbers,
    read_sealed,
    seal_packed,
    time_unit,
    unpack_numbers,
)
from game.cup.cups import PREFIX, Cup, open_cup
from game.history.positions import Entry
from game.names import plain_name

# Then the times between moves are blurred to these many units, and at last made all equal.
_GRAINS = (1, 3, 10, 30, None)
_LONGEST_ROUND = 10**12  # units
_Column = tuple[list[Annotated[str, Meta(max_length=24)]], bytes]  # words, and numbers of them


class _Round(Struct, array_like=True):
    status: Status
    score: int
    hash: Annotated[bytes, Meta(min_length=HASH_DIGITS // 2)]
    undos: Count
    hints: Count
    repeat: bool
    columns: Annotated[list[_Column], Meta(max_length=8)]
    gaps: bytes


class _Result(Struct, array_like=True):
    cup: str
    name: str
    rounds: list[_Round]


def is_cup_result(code: str) -> bool:
    return code.startswith(f"{PREFIX}-RUN")


def cup_result_code(cup: Cup, claims: Sequence[Claim], name: str, room: int) -> str:
    """As exact as fits in `room` characters. Moves, results and total times are always exact."""
    for grain in _GRAINS:
        rounds = [_pack(claim, grain) for claim in claims]
        code = seal_packed(PREFIX, _Result(cup.code.replace("-", ""), name, rounds))
        if len(code) <= room:
            break
    return code


def open_cup_result(code: str) -> tuple[Cup, list[Claim]]:
    return read_sealed(code, _Result, _unpack)


def _pack(claim: Claim, grain: int | None) -> _Round:
    unit, columns = time_unit(claim.start), []
    stamps = [(entry.ms + unit // 2) // unit for entry in claim.log]
    if stamps and not claim.start.rules.timed:
        pace = stamps[-1] // len(stamps)
        stamps[:-1] = [at - at % grain if grain else n * pace for n, at in enumerate(stamps[:-1])]
    for column in zip_longest(*(entry.move.split() for entry in claim.log), fillvalue=""):
        words = sorted(set(column))
        columns.append((words, pack_numbers([words.index(word) for word in column])))
    gaps = pack_numbers([later - earlier for earlier, later in pairwise([0, *stamps])])
    digits = bytes.fromhex(claim.hash[:HASH_DIGITS])
    marks = claim.undos, claim.hints, claim.repeat
    return _Round(claim.status, claim.score, digits, *marks, columns, gaps)


def _unpack(result: _Result) -> tuple[Cup, list[Claim]]:
    """Raises ValueError or IndexError if its parts do not fit together."""
    cup, claims = open_cup(result.cup), []
    for number, (_, round) in enumerate(zip(cup.rounds, result.rounds, strict=True)):
        start, gaps = cup.start(number), unpack_numbers(round.gaps)
        if sum(gaps) > _LONGEST_ROUND:
            raise ValueError
        stamps = [units * time_unit(start) for units in accumulate(gaps)]
        columns = ([words[n] for n in unpack_numbers(numbers)] for words, numbers in round.columns)
        log = [
            Entry(ms, " ".join(move).strip()) for ms, *move in zip(stamps, *columns, strict=True)
        ]
        claimed = round.status, round.score, round.hash.hex(), round.undos, round.hints
        claim = Claim(start, start.revision, log, *claimed)
        claims.append(structs.replace(claim, name=plain_name(result.name), repeat=round.repeat))
    return cup, claims
