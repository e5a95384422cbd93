"""A cup's five runs as one word, `CUP-RUN1-<base 64>=`, sealed as a challenge is.

To fit a chat, moves are stored by column: every first word, then every second, and so on. A word
ends in a space if its move goes on.
"""

import re
from collections.abc import Sequence
from itertools import zip_longest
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
    unpack_numbers,
)
from game.cup.cups import PREFIX, Cup, open_cup
from game.cup.timings import Timing, stamps_of, stamps_that_count, timing_of
from game.history.positions import Entry
from game.names import plain_name

_KEEPING_ONE_IN = (1, 2, 4, 8, 16, 64, 10**6)  # stamps; tried in turn until the code fits
_Column = tuple[list[Annotated[str, Meta(max_length=24)]], bytes]  # words, and numbers of them


class _Round(Struct, array_like=True):
    status: Status
    score: int
    hash: Annotated[bytes, Meta(min_length=HASH_DIGITS // 2)]
    undos: Count
    hints: Count
    repeat: bool
    columns: Annotated[list[_Column], Meta(max_length=8)]
    timing: Timing


class _Result(Struct, array_like=True):
    cup: str
    name: str
    rounds: list[_Round]


def is_cup_result(code: str) -> bool:
    return code.startswith(f"{PREFIX}-RUN")


def cup_result_code(cup: Cup, claims: Sequence[Claim], name: str, room: int) -> str:
    """As exact as fits in `room` characters. Moves, results and total times are always exact."""
    runs = [(claim, stamps_that_count(claim)) for claim in claims]
    for every in _KEEPING_ONE_IN:
        rounds = [_pack(claim, timing_of(claim, counting, every)) for claim, counting in runs]
        code = seal_packed(PREFIX, _Result(cup.code.replace("-", ""), name, rounds))
        if len(code) <= room:
            break
    return code


def open_cup_result(code: str) -> tuple[Cup, list[Claim]]:
    return read_sealed(code, _Result, _unpack)


def _pack(claim: Claim, timing: Timing) -> _Round:
    columns, moves = [], (re.findall(r"\S+ ?", entry.move) for entry in claim.log)
    for cells in zip_longest(*moves):
        column = list(filter(None, cells))
        words = sorted(set(column))
        columns.append((words, pack_numbers([words.index(word) for word in column])))
    digits = bytes.fromhex(claim.hash[:HASH_DIGITS])
    marks = claim.undos, claim.hints, claim.repeat
    return _Round(claim.status, claim.score, digits, *marks, columns, timing)


def _unpack(result: _Result) -> tuple[Cup, list[Claim]]:
    """Raises ValueError or IndexError if its parts do not fit together."""
    cup, claims = open_cup(result.cup), []
    for number, (_, round) in enumerate(zip(cup.rounds, result.rounds, strict=True)):
        moves = _moves_in(round.columns)
        start, log = cup.start(number), list(map(Entry, stamps_of(round.timing, len(moves)), moves))
        claimed = round.status, round.score, round.hash.hex(), round.undos, round.hints
        claim = Claim(start, start.revision, log, *claimed)
        claims.append(structs.replace(claim, name=plain_name(result.name), repeat=round.repeat))
    return cup, claims


def _moves_in(columns: list[_Column]) -> list[str]:
    moves, *others = [[words[n] for n in unpack_numbers(data)] for words, data in columns] or [[]]
    for column in others:
        going_on = [number for number, move in enumerate(moves) if move.endswith(" ")]
        for number, word in zip(going_on, column, strict=True):
            moves[number] += word
    return moves
