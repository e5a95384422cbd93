"""The arena over 200 seeds for each class: following hints, beside random steps."""

import statistics
from functools import partial

from components.league import CLASSES, MOVES
from levels.rng import Rng
from tests.benchmarks.report import figure, on_all_cores
from tests.playing import play

SEEDS = range(1, 201)


def play_out(seed, hero, hinted):
    """Whether it was won, and its rounds. A random step that is refused is drawn again."""
    run, rng = play("league", seed=seed, hero=hero), Rng(seed, "random steps")
    while run.status == "playing":
        run.play("auto" if hinted else rng.choice(list(MOVES.values())))
    return run.status == "won", run.moves


def win_rate(games):
    return 100 * sum(won for won, _ in games) / len(games)


def main():
    for name in CLASSES.values():
        hinted, random = (
            on_all_cores(partial(play_out, hero=name.lower(), hinted=hinted), SEEDS)
            for hinted in (True, False)
        )
        least, beside = max(25, 2 * win_rate(random)), f"random steps {win_rate(random):.1f}%"
        figure(f"{name}: hints win", win_rate(hinted), "%", 75, least, beside)
        rounds = [length for _, length in hinted + random]
        beside = f"median with hints {statistics.median(length for _, length in hinted):.0f}"
        figure(f"{name}: shortest game", min(rounds), at_least=30)
        figure(f"{name}: longest game", max(rounds), at_most=200, baseline=beside)
