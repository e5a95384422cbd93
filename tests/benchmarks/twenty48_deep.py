"""The coach with a deeper search, over 10 seeds played to the end, beside a greedy player."""

from functools import partial

from tests.benchmarks.report import figure, on_all_cores
from tests.benchmarks.twenty48 import mean_hint_ms, play_out, reaching

DEEP_NODES = 600_000


def main():
    seeds = range(1, 11)
    baseline = on_all_cores(partial(play_out, nodes=0), seeds)
    games = on_all_cores(partial(play_out, nodes=DEEP_NODES), seeds)
    print("Best tiles:", *(game[0] for game in games))
    figure("Mean hint", mean_hint_ms(games), "ms", at_most=30)
    beside = f"greedy {reaching(baseline, 16384):.0f}%"
    figure("Reach 16384", reaching(games, 16384), "%", at_least=50, baseline=beside)
