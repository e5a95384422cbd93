"""A move, a hint, and a frame in the middle of a cascade."""

import statistics
from functools import partial

from tests.benchmarks import window as screen
from tests.benchmarks.report import figure, milliseconds, percentile
from tests.gems.boards import brute_force_moves, tokens
from tests.playing import play


def time_rules(colours):
    hints, moves, brute = [], [], []
    for seed in range(1, 6):
        run = play("gems", seed=seed, mode="zen", colours=colours)
        for _ in range(60):
            hints.append(milliseconds(run.hint))
            brute.append(milliseconds(partial(brute_force_moves, tokens(run.scene()))))
            moves.append(milliseconds(partial(run.play, run.hint().move, watch=True)))
    beside = f"counting the swaps by brute force {statistics.median(brute):.1f} ms"
    name = f"{colours} colours"
    slow = f"p99 {percentile(moves, 99):.1f} ms; {beside}"
    figure(f"Move with its cascades, {name}", statistics.median(moves), "ms", 5, baseline=slow)
    usual = f"median {statistics.median(hints):.1f} ms"
    figure(f"Hint at the 99th percentile, {name}", percentile(hints, 99), "ms", 20, baseline=usual)


def time_frames():
    window = screen.showing(play("gems", seed=1, mode="zen", colours=5))
    live, times = window.app.top.live, []
    for _ in range(12):
        live.play("auto")
        while live.animator.busy:
            is_cascading = live.animator.beat.name != "swap"
            times += [milliseconds(partial(screen.draw, window))] * is_cascading
    screen.report_frames("Frame in a cascade, 5 colours", window, times)


def main():
    time_rules(8)
    time_rules(5)
    time_frames()
