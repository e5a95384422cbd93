"""How long a climb lasts for the hint player, beside random play."""

import statistics
from functools import partial

from tests.benchmarks.gems_strength import played_out
from tests.benchmarks.report import figure, on_all_cores

SEEDS = range(1, 61)


def climb(seed, hinted):
    """The moves made, and the stage reached."""
    run = played_out(seed, hinted, most_moves=2000, mode="climb")
    assert run.status == "lost", f"the climb of seed {seed} did not end"
    return run.moves, run.scene().facts["stage"]


def summary(climbs):
    """The median moves, and the rest in words."""
    moves, stages = zip(*climbs, strict=True)
    reached = f"median stage {statistics.median(stages):g}, highest {max(stages)}"
    return statistics.median(moves), f"{len(moves)} seeds; {min(moves)} to {max(moves)}; {reached}"


def main():
    median, beside = summary(on_all_cores(partial(climb, hinted=True), SEEDS))
    figure("Median moves of a climb, hints", median, at_least=60, at_most=200, baseline=beside)
    under_half = median / 2 - 0.25  # a median is a multiple of a half
    blind, beside = summary(on_all_cores(partial(climb, hinted=False), SEEDS))
    figure("Median moves of a climb, random play", blind, at_most=under_half, baseline=beside)
