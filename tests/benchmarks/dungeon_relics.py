"""What one relic, given at the start of an expedition, adds to the hints' wins.

Every relic plays a fifth of the seeds. The five that do best there then play all of them.
"""

from functools import partial

from levels.dungeon.expedition.content import EXPLORERS
from levels.dungeon.expedition2.content import RELICS
from tests.benchmarks.dungeon_expedition import SEEDS, percent
from tests.benchmarks.expedition_players import hinted, play_out
from tests.benchmarks.report import figure, on_all_cores

FINALISTS = 5


def wins(relics, seed):
    explorer = list(EXPLORERS)[seed % len(EXPLORERS)]
    return {name: play_out(hinted, seed, relic=name, explorer=explorer).has_won for name in relics}


def main():
    first = len(SEEDS) // 5
    heats = on_all_cores(partial(wins, ("", *RELICS)), SEEDS[:first])
    ranked = sorted(RELICS, key=lambda name: -sum(seed[name] for seed in heats))
    print(f"Wins of {first}:", {name: sum(seed[name] for seed in heats) for name in ("", *ranked)})
    seeds = heats + on_all_cores(partial(wins, ("", *ranked[:FINALISTS])), SEEDS[first:])
    plain = percent(seed[""] for seed in seeds)
    for name in ranked[:FINALISTS]:
        gain = percent(seed[name] for seed in seeds) - plain
        figure(f"More wins with {name}", gain, "pt", 20, baseline=f"none wins {plain:.1f}%")
