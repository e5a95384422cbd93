"""League's timings: the simulator as a whole process, a round of the arena, and frames."""

import os
import statistics
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

from levels.league.scenario import write_scenario
from levels.league.shipped import shipped_scenarios
from systems.league import forecast
from tests.benchmarks import window
from tests.benchmarks.league_crowd import crowd
from tests.benchmarks.report import figure, milliseconds, percentile
from tests.playing import PROJECT, SEEDCADE, follow_hints, play

HEROES, ROUNDS, SIDE = 1000, 1000, 420


def run_command(scenario, times):
    """The median wall and processor seconds, and how many heroes survive."""
    walls, processor = [], []
    with tempfile.TemporaryDirectory() as folder:
        source, out = Path(folder, "crowd.in"), Path(folder, "crowd.out")
        source.write_bytes(write_scenario(scenario))
        for _ in range(times):
            began, used = time.perf_counter(), sum(os.times()[2:4])
            subprocess.run([*SEEDCADE, "league", source, out], cwd=PROJECT, check=True)
            walls.append(time.perf_counter() - began)
            processor.append(sum(os.times()[2:4]) - used)
        dead = out.read_text().count(" dead\n")
    return statistics.median(walls), statistics.median(processor), len(scenario.starts) - dead


def simulator():
    empty, _, _ = run_command(crowd(2, 1, 2), 3)
    wall, used, alive = run_command(crowd(HEROES, ROUNDS, SIDE), 3)
    beside = f"processor {used:.2f} s; 2 heroes for 1 round {empty:.2f} s"
    figure("1,000 heroes, 1,000 rounds", wall, "s", at_most=2.5, baseline=beside)
    figure("Heroes that survive it", alive, at_least=HEROES / 2)
    longer, longer_used, alive = run_command(crowd(HEROES, 10 * ROUNDS, SIDE), 1)
    beside = f"{longer:.1f} s; processor {longer_used / used:.1f}x; {alive} survive"
    figure("Ten times the rounds", longer / wall, "x", at_most=12, baseline=beside)


def arena_rounds(name, seeds, **options):
    """As the window plays them, with a scene for each beat."""
    rounds, hints, used = [], [], []
    for seed in seeds:
        run = play("league", seed=seed, **options)
        while run.status == "playing":
            began = time.perf_counter()
            move = run.hint().move
            hints.append((time.perf_counter() - began) * 1000)
            forecast._duel.cache_clear()  # the round must gain nothing from the hint's work
            began = time.process_time()
            rounds.append(milliseconds(partial(run.play, move, watch=True)))
            used.append((time.process_time() - began) * 1000)
    beside = (
        f"processor {percentile(used, 99):.1f} ms; median hint {statistics.median(hints):.1f} ms"
    )
    figure(name, percentile(rounds, 99), "ms", at_most=10, baseline=beside)


def frames(name, run, act, acts, frames_each):
    shown = window.showing(run)
    began = time.process_time()
    times = window.frame_times(shown, act, acts, frames_each)
    used = (time.process_time() - began) * 1000 / len(times)
    window.report_frames(name, shown, times)
    figure("  its processor time, summed over GL's threads", used, "ms")


def all_frames():
    arena = follow_hints(play("league", seed=1), 25)
    frames("Frame of the arena", arena, lambda live: live.play("auto"), 30, 14)
    tactics = play("league", "choose 0", seed=1, mode="tactics")
    frames("Frame of a Tactics battle", tactics, lambda live: live.play("auto"), 20, 20)
    melee = play("league", board=shipped_scenarios()["Grand Melee"])
    frames(
        "Frame of the viewer, 24 heroes", melee, lambda live: live.view.transport.step(1), 12, 40
    )


def main():
    simulator()
    arena_rounds("Round of the arena, p99", range(10))
    arena_rounds("Round with 16 heroes, p99", range(4), heroes=16)
    all_frames()
