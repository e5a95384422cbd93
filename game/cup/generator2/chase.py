"""Rounds of Chase: a rush, with a par from how quickly its mazes' sparks can be gathered."""

from collections import deque
from itertools import count

from components.chase import FLOOR
from game.cup.rounds import frozen_start
from game.start import Start
from levels.chase.generator import START, generate
from levels.chase.ways import ways_of
from levels.rng import Rng
from systems.ranking import Outcome

_STEPS = 800  # that a rush has time for
_SPARK_POINTS = {"chase-rush": 13, "chase-dark": 12}  # with its share of ghosts, prizes and mazes
_ENOUGH = 7000  # points, against which a rush that was given up is measured


def world(kind: str, seed: int) -> Start:
    return frozen_start("chase", seed, {"mode": "rush", "dark": "on" if "dark" in kind else "off"})


def par(kind: str, start: Start) -> int:
    """The par in points, from the sparks that a runner gathers, nearest first, with no ghosts."""
    tours = 8
    sparks = sum(_gathered(start.seed, Rng(start.seed, "chase reference", n)) for n in range(tours))
    return sparks * _SPARK_POINTS[kind] // tours // 50 * 50


def reached(kind: str, start: Start, run: Outcome) -> tuple[int, int]:
    return min(run.score, _ENOUGH), _ENOUGH


def _gathered(seed: int, rng: Rng) -> int:
    steps = gathered = 0
    for level in count(1):
        maze, sparks = generate(seed, level)
        exits, at = ways_of(maze).exits, START
        left = {cell for cell in ways_of(maze).floor if sparks[cell] != FLOOR}
        while left:
            at, far = _nearest(exits, at, left, rng)
            if (steps := steps + far) > _STEPS:
                return gathered
            left.remove(at)
            gathered += 1
    raise AssertionError("count() never ends")


def _nearest(exits: list[dict[str, int]], at: int, goals: set[int], rng: Rng) -> tuple[int, int]:
    """The nearest of some cells, and its distance. Chance breaks a tie."""
    rng.shuffle(first := list(exits[at].values()))
    queue, far = deque(first), {at: 0} | dict.fromkeys(first, 1)
    while (cell := queue.popleft()) not in goals:
        for beside in exits[cell].values():
            if beside not in far:
                far[beside] = far[cell] + 1
                queue.append(beside)
    return cell, far[cell]
