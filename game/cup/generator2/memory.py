"""Rounds of Memory, with the attempts that a forgetful reference player needs as their par."""

from typing import Any, NamedTuple

from game.cup.rounds import frozen_start
from game.start import Start
from levels.memory import deal
from levels.rng import Rng
from systems.ranking import Outcome

_GAMES = 40  # of the reference player, whose mean is the par
_ATTEMPT_MS = 2800


class Terms(NamedTuple):
    options: dict[str, int | str]
    tables: tuple[tuple[int, int], ...]  # rows and columns
    recall: int  # the reference player's chance in 100 of keeping a card in mind


TERMS = {
    "memory-pairs": Terms({}, ((4, 4), (4, 5), (4, 6)), 56),
    "memory-alike": Terms({"deck": "trappist"}, ((4, 4), (3, 6), (4, 5), (4, 6)), 43),
    "memory-glimpse": Terms({"delay": 350}, ((4, 4), (3, 6), (4, 5), (4, 6)), 43),
    "memory-race": Terms({}, ((4, 4), (4, 5), (4, 6), (4, 6)), 42),
}


def world(kind: str, seed: int) -> Start:
    rows, columns = Rng(seed, kind).choice(TERMS[kind].tables)
    table = {"rows": rows, "columns": columns, "dog": "off"}
    return frozen_start("memory", seed, table | TERMS[kind].options)


def par(kind: str, start: Start) -> int:
    options: Any = start.options
    layout = deal(Rng(start.seed, "deal"), options.rows, options.columns)
    faces, rng = [face for row in layout for face in row], Rng(start.seed, "memory reference")
    attempts = sum(_attempts(faces, TERMS[kind].recall, rng) for _ in range(_GAMES))
    scale = _ATTEMPT_MS if kind == "memory-race" else 1000
    return (attempts * scale // _GAMES + 500) // 1000


def reached(kind: str, start: Start, run: Outcome) -> tuple[int, int]:
    return 0, 1  # a table can always be finished


def _attempts(faces: list[str], recall: int, rng: Rng) -> int:
    """Play a table in reading order, as people do, coming back to the cards that were forgotten."""
    unknown, known, attempts = list(faces), list[str](), 0
    while unknown or known:
        attempts += 1
        pair = next((face for face in known if known.count(face) == 2), None)
        first = known.pop(known.index(pair)) if pair else unknown.pop(0)
        second = known.pop(known.index(first)) if first in known else unknown.pop(0)
        for face in (first, second) if first != second else ():
            (known if rng.chance(recall, 100) else unknown).append(face)
    return attempts
