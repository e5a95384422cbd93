"""Rounds of Mines, with a par from the board's 3BV and the deductions that it takes."""

from typing import Any, NamedTuple

from game.cup.rounds import frozen_start
from game.start import Start
from levels.mines.generator import generate, marked_start
from levels.mines.layout import Layout
from levels.mines.vetting import bitboard_of
from levels.rng import Rng
from systems.ranking import Outcome

_PAIR_MS = 5000  # for each time that no single number settles a cell


class Terms(NamedTuple):
    width: int
    height: int
    mines: tuple[int, int]  # the fewest and the most
    click_ms: int  # for each click of its 3BV; 0 where moves are counted


TERMS = {
    "mines-field": Terms(12, 12, (21, 30), 2150),
    "mines-flagless": Terms(11, 11, (17, 24), 2100),
    "mines-dense": Terms(9, 9, (19, 23), 2400),
    "mines-lane": Terms(7, 18, (20, 27), 2150),
    "mines-thrift": Terms(12, 12, (20, 28), 0),
}


def world(kind: str, seed: int) -> Start:
    width, height, mines, _ = TERMS[kind]
    options = {"width": width, "height": height, "mines": Rng(seed, kind).between(*mines)}
    flags = "off" if kind == "mines-flagless" else "on"
    return frozen_start("mines", seed, options | {"win": "open", "flags": flags})


def par(kind: str, start: Start) -> int:
    layout, click_ms = layout_of(start), TERMS[kind].click_ms
    clicks = len(layout.clicks())
    if not click_ms:  # a careful player still opens some cells that a zero would have
        return clicks * 5 // 4
    return (clicks * click_ms + _times_stuck(layout) * _PAIR_MS) // 1000


def reached(kind: str, start: Start, run: Outcome) -> tuple[int, int]:
    return run.score, run.options["width"] * run.options["height"] - run.options["mines"]


def layout_of(start: Start) -> Layout:
    options: Any = start.options
    return generate(start.seed, options, marked_start(start.seed, options.width, options.height))


def _times_stuck(layout: Layout) -> int:
    """How often a solve of the board has to compare two numbers."""
    board, times = bitboard_of(layout.width, layout.height), 0
    mines = sum(map(board.bit, layout.mines))
    unknown = board.full & ~board.spread(board.bit(layout.start or 0))
    while (unknown & mines) not in (0, unknown) and (settled := board.settled(mines, unknown)):
        numbers = board.full ^ (unknown | mines)
        times += not (board.spread(unknown & mines) ^ board.spread(unknown & ~mines)) & numbers
        unknown ^= settled
    return times
