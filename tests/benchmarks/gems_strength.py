"""The hint player's win rate by puzzle, and how long classic lasts, beside random play."""

import random
import statistics
from functools import partial

from components.gems import PUZZLES
from levels.gems.lines import legal_swaps
from levels.gems.puzzles import level
from systems.gems.cells import board_of
from systems.gems.hint import move_of
from tests.benchmarks.report import figure, on_all_cores, percentile
from tests.playing import play

SEEDS = range(1, 51)
MOST_MOVES = 300


def played_out(seed, hinted, most_moves=MOST_MOVES, **options):
    run, chance = play("gems", seed=seed, **options), random.Random(seed)
    while run.status == "playing" and run.moves < most_moves:
        run.play("auto" if hinted else move_of(chance.choice(legal_swaps(board_of(run.world)))))
    return run


def play_out(seed, hinted, **options):
    """The moves made, and the stars won."""
    run = played_out(seed, hinted, **options)
    return run.moves, run.scene().facts.get("stars", 0)


def stars_won(number, hinted):
    return [play_out(seed, hinted, level=number)[1] for seed in SEEDS]


def share(stars, least):
    return 100 * sum(won >= least for won in stars) / len(stars)


def print_curve():
    numbers = range(1, PUZZLES + 1)
    hinted, blind = (on_all_cores(partial(stars_won, hinted=h), numbers) for h in (True, False))
    for number, stars, lucky in zip(numbers, hinted, blind, strict=True):
        beside = f"three stars {share(stars, 3):.0f}%; random play wins {share(lucky, 1):.0f}%"
        name = f"Hints win puzzle {number}, {level(number).caption.name}"
        figure(name, share(stars, 1), "%", baseline=beside)


def print_lengths():
    for specials, hinted, games in (("off", False, 500), ("on", False, 200), ("on", True, 30)):
        player = partial(play_out, hinted=hinted, specials=specials)
        lengths = [moves for moves, _ in on_all_cores(player, range(1, games + 1))]
        name = f"Median moves, {'hints' if hinted else 'random play'}, specials {specials}"
        beside = f"{games} games; shortest {min(lengths)}; a tenth by {percentile(lengths, 10)}"
        figure(name, statistics.median(lengths), baseline=f"{beside}; stopped at {MOST_MOVES}")


def main():
    print_curve()
    print_lengths()
