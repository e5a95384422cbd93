"""Whether accuracy tells three players apart, and planted blunders become moments, over 50 seeds.

Each run stops at its game's cap. SEEDCADE_SEEDS lowers the count of seeds.
"""

import os
from functools import partial
from statistics import mean

from game.review import summary
from tests.benchmarks.report import figure, on_all_cores
from tests.benchmarks.review_players import play_run, play_with_a_blunder, rated

SEEDS = range(1, 1 + int(os.environ.get("SEEDCADE_SEEDS", 50)))
GAMES = {  # the game, its options, and the most moves in a run
    "Mines": ("mines", {"preset": "intermediate"}, 100),
    "2048": ("2048", {}, 80),
    "Gems": ("gems", {}, 20),
    "Gems, climb": ("gems", {"mode": "climb"}, 12),
    "Memory": ("memory", {"rows": 4, "columns": 6}, 60),
    "Dungeon": ("dungeon", {"level": 3}, 60),
    "Dungeon, expedition": ("dungeon", {"mode": "expedition", "level": 2}, 50),
    "Dungeon, dash": ("dungeon", {"mode": "dash"}, 50),
    "League": ("league", {}, 50),
    "League Tactics": ("league", {"mode": "tactics"}, 40),
    "Chase": ("chase", {}, 80),
    "Hedge": ("hedge", {}, 50),
}


def measure(title, seed):
    """Three accuracies; hinted moves and blunders among them; whether a planted one was found."""
    name, options, cap = GAMES[title]
    reviews = [rated(play_run(name, options, seed, errs, cap)) for errs in (0, 0.2, 1)]
    run, planted = play_with_a_blunder(name, options, seed, cap)
    moves = rated(run)
    hinted = [move.rating.verdict for move in reviews[0] + moves[planted or len(moves) :]]
    found = planted and planted in summary.moments(moves)
    return *map(summary.accuracy, reviews), len(hinted), hinted.count("blunder"), found


def report(title, rows):
    *accuracies, hinted, blunders, found = zip(*rows, strict=True)
    hints, erring, random = map(mean, accuracies)
    least = f"the least of {len(rows)} is {min(accuracies[0])}"
    figure(f"{title}: accuracy of the hint player", hints, at_least=90, baseline=least)
    figure(f"{title}: erring on a fifth", erring, at_most=round(hints - 1, 1))
    figure(f"{title}: at random", random, at_most=round(erring - 1, 1))
    found = [each for each in found if each is not None]
    planted = f"{len(found)} planted"
    figure(f"{title}: blunders among the moments", 100 * mean(found or [0]), "%", None, 90, planted)
    among = f"of {sum(hinted):,}"
    figure(f"{title}: hinted moves called blunders", sum(blunders), at_most=0, baseline=among)


def main():
    for title in GAMES:
        report(title, on_all_cores(partial(measure, title), SEEDS))
