"""Tactics over 200 seeds: vetting, and hints beside greed and doing nothing.

SEEDCADE_SEEDS lowers the count of seeds.
"""

import os
import statistics
import time
from collections import Counter
from functools import partial

from levels.league.tactics.abilities import ABILITIES
from levels.league.tactics.generator import make_battle, missions
from levels.league.tactics.kinds import HEROES
from systems.league.tactics.offers import party_without
from tests.benchmarks.report import figure, milliseconds, on_all_cores, percentile
from tests.league.players import by_ending, by_greed, by_hints, campaign
from tests.league.tactics_worlds import is_won_by

SEEDS = range(1, 1 + int(os.environ.get("SEEDCADE_SEEDS", 200)))
ABSENT = tuple(reversed(HEROES))  # by the party's number on offer


def vet(seed):
    """For each of the seed's ten battles: the ms to make it, and whether its line wins."""
    party, found = party_without(ABSENT[seed % 4]), []
    every = [m for battle in range(1, 6) for m in missions(seed, battle, 5)] + [
        *missions(seed, 1, 1)
    ]
    for mission in every:
        make_battle.cache_clear()
        ms = milliseconds(partial(make_battle, seed, mission, party), time.process_time)
        vetted = make_battle(seed, mission, party)
        found.append((ms, is_won_by(vetted.situation, vetted.line)))
    return found


def with_two_parties(seed):
    return {party: campaign(seed, party, by_hints) for party in (seed % 4, (seed + 1) % 4)}


def with_one_party(seed, player, battles=5):
    return campaign(seed, seed % 4, player, battles)


def percent(flags):
    return 100 * statistics.mean(flags)


def main():
    times, wins = zip(
        *(battle for seed in on_all_cores(vet, SEEDS) for battle in seed), strict=True
    )
    figure("Battles won by the search's line", percent(wins), "%", None, 100, f"of {len(wins)}")
    beside = f"median {statistics.median(times):.0f} ms"
    figure(
        "Making and vetting one, 99th percentile", percentile(times, 99), "ms", 300, None, beside
    )

    by_seed = on_all_cores(with_two_parties, SEEDS)
    hinted = [game for games in by_seed for game in games.values()]
    beside = f"{len(hinted)} campaigns of {len(SEEDS)} seeds"
    figure("Hints win", percent(game.won for game in hinted), "%", 80, 40, beside)
    rates = [percent(games[n].won for games in by_seed if n in games) for n in range(len(ABSENT))]
    for absent, rate in zip(ABSENT, rates, strict=True):
        figure(f"  with no {absent}", rate, "%")
    figure("Points between the best party and the worst", max(rates) - min(rates), at_most=20)
    lively = 100 * sum(game.lively_rounds for game in hinted) / sum(g.rounds for g in hinted)
    figure("Rounds in which an ability hits or moves someone", lively, "%", at_least=80)
    uses = sum((game.uses for game in hinted), Counter())
    for name in ABILITIES:
        figure(f"  uses of {name}", 100 * uses[name] / uses.total(), "%", 25, 5)
    won = [game for game in hinted if game.won]
    beside = f"{statistics.median(game.moves for game in won):.0f} orders"
    figure("Rounds in a won campaign", statistics.median(g.rounds for g in won), baseline=beside)

    greedy = on_all_cores(partial(with_one_party, player=by_greed), SEEDS)
    beside = f"wins its first battle {percent(game.victories > 0 for game in greedy):.0f}%"
    figure("The most damage now wins", percent(g.won for g in greedy), "%", 14.99, None, beside)
    idle = [with_one_party(seed, by_ending, battles) for seed in SEEDS for battles in (1, 5)]
    figure("Battles won by only ending turns", sum(game.victories for game in idle), at_most=0)
