"""Whole runs of the dungeon on 200 seeds: the all-seeing player, and the hints in fog."""

import statistics
from collections import Counter
from functools import partial
from typing import NamedTuple

from components.dungeon import Depth
from systems.dungeon.knowledge import knowledge_of
from systems.dungeon.level import level_turn
from systems.dungeon.rules import RULES
from systems.dungeon.travel import exploring_route, route_to
from tests.benchmarks.report import figure, on_all_cores
from tests.playing import play

SEEDS = range(1, 201)
STALLED = 1000  # turns on one level


class Outcome(NamedTuple):
    status: str
    level: int
    cause: str
    moves: int


def heedless(world):
    """The baseline: it explores and goes round hazards, but pays ghosts no heed."""
    seen = knowledge_of(world)
    seen = seen._replace(now=seen.now._replace(haunts=()))
    route = route_to(seen, seen.cells("open door")) or exploring_route(seen)
    step = (route[0][0] - seen.now.cell[0], route[0][1] - seen.now.cell[1]) if route else None
    return {(0, -1): "up", (0, 1): "down", (-1, 0): "left", (1, 0): "right"}.get(step, "wait")


PLAYERS = {
    "all-seeing": lambda world: RULES.all_seeing_hint(world).move,
    "hints": lambda world: RULES.hint(world).move,
    "heedless": heedless,
}


def play_out(player, seed):
    run = play("dungeon", seed=seed)
    while run.status == "playing" and level_turn(run.world) < STALLED:
        assert not run.play(PLAYERS[player](run.world)).refusal
    cause = run.cause.partition(",")[0] or "Stalled"
    return Outcome(run.status, run.world.one(Depth).level, cause, run.moves)


def runs_of(player):
    return on_all_cores(partial(play_out, player), SEEDS)


def percent(runs, test):
    return 100 * sum(map(test, runs)) / len(runs)


def has_won(run):
    return run.status == "won"


def main():
    hinted, baseline = runs_of("hints"), runs_of("heedless")
    for name, test, low, high in (
        ("Hints clear level 1", lambda run: run.level > 1, 90, None),
        ("Hints win", has_won, 10, 60),
    ):
        beside = f"heedless of ghosts {percent(baseline, test):.1f}%"
        figure(name, percent(hinted, test), "%", high, low, beside)
    figure("Moves in a win, median", statistics.median(r.moves for r in hinted if has_won(r)))
    for level in sorted({run.level for run in hinted}):
        ends = Counter(run.cause for run in hinted if run.level == level and not has_won(run))
        causes = "; ".join(f"{cause} {count}" for cause, count in ends.most_common())
        print(f"  Level {level:>2}: {ends.total():>3} ended. {causes}", flush=True)
    seeing = runs_of("all-seeing")
    beside = f"median {statistics.median(run.moves for run in seeing):.0f} moves"
    figure("All-seeing player wins", percent(seeing, has_won), "%", at_least=100, baseline=beside)
