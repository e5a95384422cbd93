"""On 200 seeds: hints win after random play, and no win is short."""

import statistics

from tests.adventure.story import fewest_moves, meddle, start
from tests.benchmarks.report import figure, on_all_cores
from tests.playing import follow_hints


def trial(seed):
    run = meddle(start(seed=seed), seed)
    meddled, won_by_chance = run.moves, run.status == "won"
    won = follow_hints(run, 400).status == "won"
    clean = follow_hints(start(seed=seed), 400)
    return won, won_by_chance, meddled, run.moves - meddled, clean.moves, fewest_moves(seed)


def main():
    won, early, meddled, rescue, clean, fewest = zip(*on_all_cores(trial, range(200)), strict=True)
    beside = f"{sum(early)} had ended before the last hints"
    figure("Seeds won by hints after random play", sum(won), at_least=200, baseline=beside)
    figure("Moves before the last hints, median", statistics.median(meddled))
    figure("Hints then needed, most", max(rescue))
    beside = f"hints alone take {min(clean)} to {max(clean)}"
    figure("Lower bound on any win, least", min(fewest), at_least=60, baseline=beside)
