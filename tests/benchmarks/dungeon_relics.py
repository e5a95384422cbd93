"""What one relic, given at the start of an expedition, adds to the hints' wins.

Every relic plays the first seeds. Only the best go on to more, and three of them play all.
"""

from collections import Counter
from functools import partial

from levels.dungeon.expedition.content import EXPLORERS
from levels.dungeon.expedition2.content import RELICS
from tests.benchmarks.dungeon_expedition import SEEDS
from tests.benchmarks.expedition_players import hinted, play_out
from tests.benchmarks.report import figure, on_all_cores

HEATS = ((len(RELICS), 6), (20, 15), (8, 30), (3, 100))  # relics, and the percentage of seeds


def winners(relics, seed):
    explorer = list(EXPLORERS)[seed % len(EXPLORERS)]
    return [n for n in relics if play_out(hinted, seed, relic=n, explorer=explorer).has_won]


def main():
    wins, racing, played = Counter(), list(RELICS), 0
    for count, share in HEATS:
        racing, last = racing[:count], len(SEEDS) * share // 100
        for names in on_all_cores(partial(winners, ("", *racing)), SEEDS[played:last]):
            wins.update(names)
        played = last
        racing.sort(key=lambda name: -wins[name])
        print(f"Wins of {played}:", {name or "none": wins[name] for name in ("", *racing)})
    for name in racing:
        gain, plain = (100 * n / played for n in (wins[name] - wins[""], wins[""]))
        figure(f"More wins with {name}", gain, "pt", 20, baseline=f"none wins {plain:.1f}%")
