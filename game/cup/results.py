"""Opening the code of a cup's result."""

from typing import NamedTuple

from game.codes.challenge_codes import Claim
from game.codes.cup_results.result_codes import read_cup_result
from game.cup.cups import Cup, open_cup


class CupResult(NamedTuple):
    cup: Cup
    claims: list[Claim]
    is_practice: bool  # it was played on another day than its own


def open_cup_result(code: str) -> CupResult:
    named, claims, is_practice = read_cup_result(
        code, lambda named: [round.start for round in open_cup(named).rounds]
    )
    return CupResult(cup := open_cup(named), claims, is_practice and bool(cup.date))
