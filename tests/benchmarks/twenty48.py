"""The coach over 100 seeds, stopping at 8192, beside a greedy player."""

import time
from functools import partial

from components.grid import DIRECTIONS
from game.catalog import find_game
from game.playthrough import Playthrough
from game.start import new_start
from systems.twenty48.coach import NODES, hint
from systems.twenty48.lookahead import swipe
from systems.twenty48.scene import values
from tests.benchmarks.report import figure, on_all_cores


def greedy(world):
    rows = values(world)
    swipes = {move: swipe(rows, move) for move in DIRECTIONS}
    return max((m for m in swipes if swipes[m][0] != rows), key=lambda m: swipes[m][1])


def play_out(seed, nodes=NODES, stop_at=None):
    """The best tile, the moves, and the processor seconds spent choosing. 0 nodes is greedy."""
    run, thinking, best = Playthrough(new_start(find_game("2048"), seed)), 0.0, 2
    while run.status == "playing" and best != stop_at:
        began = time.process_time()
        move = hint(run.world, nodes).move if nodes else greedy(run.world)
        thinking += time.process_time() - began
        run.play(move)
        best = max(map(max, values(run.world)))
    return best, run.moves, thinking


def mean_hint_ms(games):
    return 1000 * sum(game[2] for game in games) / sum(game[1] for game in games)


def reaching(games, tile):
    return 100 * sum(game[0] >= tile for game in games) / len(games)


def main():
    seeds = range(1, 101)
    baseline = on_all_cores(partial(play_out, nodes=0, stop_at=8192), seeds)
    coached = on_all_cores(partial(play_out, stop_at=8192), seeds)
    beside = f"greedy {mean_hint_ms(baseline):.2f} ms"
    figure("Mean hint", mean_hint_ms(coached), "ms", at_most=5, baseline=beside)
    for tile, target in ((256, None), (2048, 99), (4096, 95), (8192, 85)):
        beside = f"greedy {reaching(baseline, tile):.0f}%"
        figure(f"Reach {tile}", reaching(coached, tile), "%", at_least=target, baseline=beside)
