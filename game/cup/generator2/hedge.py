"""Rounds of Hedge: a skirmish, with a par from the generator's own defence of the garden."""

from typing import Any

from game.cup.rounds import frozen_start
from game.playthrough import Playthrough
from game.start import Start
from levels.hedge.generator import make_siege
from systems.hedge.orders import text_of
from systems.ranking import Outcome

_PERILS = {"hedge-skirmish": 1, "hedge-horde": 2, "hedge-haste": 0}
_ORDER_SECONDS = 7
_SHARES = {"hedge-skirmish": 88, "hedge-horde": 80}  # percent of the generator's flawless defence


def world(kind: str, seed: int) -> Start:
    return frozen_start("hedge", seed, {"mode": "skirmish", "peril": _PERILS[kind]})


def par(kind: str, start: Start) -> int:
    line = winning_line(start)
    if kind == "hedge-haste":
        return _ORDER_SECONDS * len(line)
    run = Playthrough(start)
    for move in line:
        run.play(move)
    return run.score * _SHARES[kind] // 500 * 5


def reached(kind: str, start: Start, run: Outcome) -> tuple[int, int]:
    return run.facts["held"], run.facts["waves"]


def winning_line(start: Start) -> list[str]:
    options: Any = start.options
    siege = make_siege(start.seed, options)
    return [text_of(siege.garden, order) for order in siege.line]
