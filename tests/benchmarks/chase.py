"""Chase's mazes, three players, and the speed and size of a five-minute run's challenge."""

import os
import statistics
import time
from collections import deque
from itertools import repeat

from components.chase import Progress
from game.challenges import challenge_code
from game.challenges.verifying import replay
from game.codes.challenge_codes import FITS_A_CHAT, find_challenge
from game.playthrough import Playthrough
from levels.chase.generator import generate
from levels.chase.ways import ways_of
from tests.benchmarks.report import figure, milliseconds
from tests.chase.mazes import faults_of
from tests.chase.players import random_lines, with_reaction
from tests.playing import play

MAZES = 1000
SEEDS = int(os.environ.get("SEEDCADE_SEEDS", 100))
FIVE_MINUTES = 300_000


def print_mazes():
    seeds = range(1, MAZES + 1)
    times = [milliseconds(lambda s=seed: generate(s, 1), time.process_time) for seed in seeds]
    boards = [play("chase", seed=seed).scene().board for seed in seeds]
    figure("Sound mazes", sum(not faults_of(board) for board in boards), at_least=MAZES)
    figure("Different mazes", len(set(boards)), at_least=990)
    beside = f"median {statistics.median(times):.1f} ms"
    figure("The slowest maze to make", max(times), "ms", at_most=50, baseline=beside)


def first_level(run, lines):
    """How long it took to clear, or None."""
    for line in lines:
        run.play(line)
        if run.world.one(Progress).level > 1:
            return run.stamp
        if run.status != "playing":
            return None


def print_players():
    players = (
        ("The hint player", lambda run, _: first_level(run, repeat("auto")), {"at_least": 95}),
        (
            "With a 250 ms reaction, it",
            lambda run, _: first_level(with_reaction(run, 250), repeat("auto")),
            {"at_least": 60},
        ),
        ("A random player", lambda run, s: first_level(run, random_lines(s)), {"at_most": 1.99}),
    )
    for name, player, target in players:
        times = [player(play("chase", seed=seed), seed) for seed in range(1, SEEDS + 1)]
        clears = [ms for ms in times if ms]
        beside = f"{SEEDS} seeds"
        beside += f"; in a median of {statistics.median(clears) / 1000:.0f} s" if clears else ""
        figure(f"{name} clears level 1", 100 * len(clears) / SEEDS, "%", baseline=beside, **target)


def print_long_runs():
    sizes, speeds, moves = [], [], []
    for seed in range(1, 6):
        run = play("chase", seed=seed)
        while run.status == "playing" and run.stamp < FIVE_MINUTES:
            run.play("auto")
        if run.stamp >= FIVE_MINUTES:
            code = challenge_code(run)
            ways_of.cache_clear()  # as on a friend's machine
            ms = milliseconds(lambda c=code: verify(c), time.process_time)
            sizes.append(len(code)), speeds.append(run.stamp / ms), moves.append(run.moves)
    beside = f"the worst of {len(sizes)} runs by hints, of up to {max(moves):,} moves"
    figure(
        "A five-minute run's challenge", max(sizes), "char", at_most=FITS_A_CHAT, baseline=beside
    )
    figure("Verifying, as a multiple of the speed of play", min(speeds), at_least=50)


def verify(code):
    claim = find_challenge(code)
    deque(replay(claim, Playthrough(claim.start)), maxlen=0)


def main():
    print_mazes()
    print_players()
    print_long_runs()
