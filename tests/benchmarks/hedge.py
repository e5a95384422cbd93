"""Hedge over 200 seeds: vetting, hints at each peril, hints with less to build with, and speed.

SEEDCADE_SEEDS lowers the count of seeds.
"""

import os
import statistics
import time
from collections import Counter
from functools import partial
from itertools import pairwise

from components.hedge import HedgeOptions
from levels.hedge.generator import make_siege
from levels.hedge.lanterns import LANTERNS
from levels.hedge.model.forecast import forecast
from levels.hedge.ways import ways
from systems.hedge.coach import Means
from tests.benchmarks.report import figure, milliseconds, on_all_cores, percentile
from tests.hedge.players import by_calling, by_hints, by_line, siege

SEEDS = range(1, 1 + int(os.environ.get("SEEDCADE_SEEDS", 200)))
PERILS, DEFAULT = range(4), HedgeOptions().peril


def play_seed(seed):
    """Every player's game on one seed, and the times of making it and of its forecasts."""
    times = {"making": [milliseconds(partial(make_siege, seed, HedgeOptions()), time.process_time)]}
    outlooks, hints = [], by_hints()

    def noting(outlook):
        outlooks.append(outlook)
        return hints(outlook)

    games = {DEFAULT: siege(seed, noting)}  # first, so that no cache serves its hints
    games |= {peril: siege(seed, hints, peril=peril) for peril in PERILS if peril != DEFAULT}
    times["forecast"] = [fresh_forecast(outlook) for outlook in outlooks]
    games |= {kind: siege(seed, by_hints(Means(kinds=(kind,)))) for kind in LANTERNS}
    games["no hedge"] = siege(seed, by_hints(Means(plants=False)))
    games["skirmish"] = siege(seed, hints, mode="skirmish")
    for mode in ("siege", "skirmish"):
        options = {"mode": mode, "peril": seed % 4}
        games["line", mode] = siege(seed, by_line(seed, **options), **options)
        games["calling", mode] = siege(seed, by_calling, **options)
    return games, times


def fresh_forecast(outlook):
    ways.cache_clear()
    forecast.cache_clear()
    return milliseconds(partial(forecast, outlook.defence, outlook.troops), time.process_time)


def main():
    by_seed, timings = zip(*on_all_cores(play_seed, SEEDS), strict=True)

    def wins(*players):
        return 100 * statistics.mean(games[player].won for games in by_seed for player in players)

    figure(
        "The generator's line wins", wins(("line", "siege"), ("line", "skirmish")), "%", None, 100
    )
    played = [game for games in by_seed for game in games.values()]
    exact, beside = 100 * statistics.mean(game.exact for game in played), f"{len(played)} games"
    figure("Games in which every forecast was exact", exact, "%", None, 100, beside)
    for peril in PERILS:
        figure(f"Hints win at peril {peril}", wins(peril), "%", *(85, 50) * (peril == DEFAULT))
    least = min(wins(easier) - wins(harder) for easier, harder in pairwise(PERILS))
    figure("The least drop from one peril to the next", least, at_least=0.01)
    figure("Hints win a skirmish", wins("skirmish"), "%")
    figure("Hints that plant no hedge win", wins("no hedge"), "%", 4.99)
    for kind in LANTERNS:
        figure(f"Hints that hang only {kind} win", wins(kind), "%", wins(DEFAULT) - 25)
    figure("Only calling waves wins", wins(("calling", "siege"), ("calling", "skirmish")), "%", 0)

    hinted = [games[DEFAULT] for games in by_seed]
    spent = sum((game.spent for game in hinted), Counter())
    for kind in LANTERNS:
        figure(f"Share of the hints' oil: {kind}", 100 * spent[kind] / spent.total(), "%", 30, 7)
    won = [game for game in hinted if game.won]
    figure("Shapes planted in a won siege, of 20", statistics.median(g.planted for g in won))
    figure("Its longest way, in steps", statistics.median(g.longest_way for g in won))
    for name, samples, target in (
        ("A forecast", [ms for times in timings for ms in times["forecast"]], 16),
        ("A hint", [ms for game in hinted for ms in game.ms], 150),
        ("Making a garden", [ms for times in timings for ms in times["making"]], 300),
    ):
        beside = f"median {statistics.median(samples):.1f} ms"
        figure(f"{name}, 99th percentile", percentile(samples, 99), "ms", target, None, beside)
