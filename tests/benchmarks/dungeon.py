"""The dungeon's moves, levels and frames, and how their cost grows with the map."""

import statistics
import time
from functools import partial

from levels.dungeon.generator1.generate import generate
from tests.benchmarks import window
from tests.benchmarks.processes import idle_percent
from tests.benchmarks.report import figure, milliseconds, percentile
from tests.desktop import Desktop
from tests.playing import play

# The rules run on one thread, so processor time is their true cost on a busy machine too.
cpu_ms = partial(milliseconds, clock=time.process_time)
USUAL, TENFOLD, HUNDREDFOLD = (49, 31), (155, 98), (490, 310)


def level_times(seeds, levels, size=USUAL):
    return [cpu_ms(partial(generate, seed, level, *size)) for seed in seeds for level in levels]


def move_times(seeds, level, size=USUAL, moves=60):
    """From text to scene, along the hints' route, which is found in a run of its own."""
    times = []
    for seed in seeds:
        start = partial(play, "dungeon", seed=seed, level=level, width=size[0], height=size[1])
        scout = start()
        while scout.moves < moves and scout.status == "playing":
            scout.play("auto")
        run = start()
        times += [cpu_ms(partial(run.play, e.move, watch=True)) for e in scout.history.log]
    return times


def rules():
    for level in (1, 10):
        times = move_times(range(5), level)
        beside = f"median {statistics.median(times):.2f} ms"
        figure(f"Move on level {level}, p99", percentile(times, 99), "ms", 5, baseline=beside)
    times = level_times(range(40), range(1, 11))
    figure("New level, mean", statistics.mean(times), "ms", at_most=50)
    beside = f"slowest of {len(times)}: {max(times):.0f} ms"
    figure("New level, p99", percentile(times, 99), "ms", at_most=100, baseline=beside)


def growth():
    costs = {
        "Level": lambda size: statistics.mean(level_times(range(2), (1, 5, 8, 10), size)),
        "Move": lambda size: statistics.mean(move_times(range(2), 10, size, moves=20)),
    }
    for name, cost in costs.items():
        small, middle, large = map(cost, (USUAL, TENFOLD, HUNDREDFOLD))
        for label, before, after in (("10x", small, middle), ("10x again", middle, large)):
            beside = f"{before:.1f} to {after:.1f} ms"
            figure(f"{name} at {label} the area", after / before, "x", 12, baseline=beside)


def frames():
    for level in (1, 10):
        shown = window.showing(play("dungeon", seed=3, level=level, fog="off"))
        times = window.frame_times(shown, lambda live: live.play("auto"))
        window.report_frames(f"Frame on level {level}, fully mapped", shown, times)
        figure("  first frame after a move, p95", percentile(times[::6], 95), "ms")
        spent = cpu_ms(partial(window.frame_times, shown, lambda live: live.play("auto"), 10, 6))
        figure("  processor time a frame, on all threads", spent / 60, "ms")


def real_window():
    with Desktop(window.display()) as desktop:
        desktop.open("play", "dungeon", "--seed", 3)
        desktop.keys("space " * 12, apart=20)
        desktop.saved("dungeon", moves=12)
        print("Twelve keys sent 20 ms apart all counted.")
        time.sleep(3)
        figure("Idle window", idle_percent(desktop.process.pid, 5), "%", at_most=1)


def main():
    rules()
    growth()
    real_window()
    frames()
