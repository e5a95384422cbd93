"""Expeditions and dashes on 200 seeds, or on as many as SEEDCADE_SEEDS says.

A seed is 13 runs and six duels. `dungeon_relics` has the figure for each relic.
"""

import os
import statistics
import time
from collections import Counter, defaultdict
from functools import partial

from levels.dungeon.expedition.content import EXPLORERS, PERILS, laws_of
from levels.dungeon.expedition2.content import PROVED, RELICS, STAGES, WARDENS
from levels.dungeon.expedition2.generate import generate
from levels.dungeon.expedition2.tree import WARDEN_LEVELS, tree_of
from levels.rng import Rng
from systems.dungeon.level import level_turn
from tests.benchmarks import expedition_players as players
from tests.benchmarks.expedition_players import STALLED, hinted, play_out
from tests.benchmarks.report import figure, milliseconds, on_all_cores, percentile
from tests.dungeon.expedition.proving import is_fair, passes
from tests.playing import play

SEEDS = range(1, 1 + int(os.environ.get("SEEDCADE_SEEDS", 200)))
TIMED_EVERY = 10  # seeds, for moves with their history and scene


def one_seed(seed):
    """Players that are not about one explorer take the four in turn, from seed to seed."""
    found, in_turn = defaultdict(list), list(EXPLORERS)[seed % len(EXPLORERS)]
    for place in (place for mode in STAGES for place in tree_of(seed, mode).values()):
        found["level ms"].append(milliseconds(partial(generate, seed, place, 1), time.process_time))
        if not place.warden:
            found["fair"].append(is_fair(generate(seed, place, 1), laws_of(place.entries(1))))
    for explorer in EXPLORERS:
        found[explorer].append(play_out(hinted, seed, counts_turns=True, explorer=explorer))
    for player in (players.careless, players.exploring, players.all_seeing):
        found[player.__name__].append(play_out(player, seed, explorer=in_turn))
    for name, level in ((name, level) for name in ("walker", "waiter") for level in WARDEN_LEVELS):
        player = players.heedless(waits=name == "waiter")
        warden, has_won = players.beats_the_warden(player, seed, level=level, explorer=in_turn)
        found[name, warden].append(has_won)
    found["dash"].append(play_out(hinted, seed, mode="dash"))
    if seed % TIMED_EVERY == 1:
        found["move ms"] += timed_moves(seed, Rng(seed, "timed").choice(list(EXPLORERS)))
    found["peril 1"].append(found[in_turn][0])
    for peril in (peril for peril in range(len(PERILS)) if peril != 1):
        found[f"peril {peril}"].append(play_out(hinted, seed, explorer=in_turn, peril=peril))
    return dict(found)


def every_arena_passes(warden):
    return [passes(warden, peril, n) for peril, draws in enumerate(PROVED[warden]) for n in draws]


def timed_moves(seed, explorer):
    """From text to scene. The levels are made already, because they have a figure of their own."""
    run, times = play("dungeon", seed=seed, mode="expedition", explorer=explorer), []
    while run.status == "playing" and level_turn(run.world) < STALLED:
        move = partial(run.play, hinted(run.world), watch=True)
        times.append(milliseconds(move, time.process_time))
    return times


def percent(outcomes):
    outcomes = list(outcomes)
    return 100 * sum(outcomes) / max(1, len(outcomes))


def won(runs):
    return percent(run.has_won for run in runs)


def report(seeds, arenas):
    found = defaultdict(list)
    for each in seeds:
        for name, values in each.items():
            found[name] += values
    hints = [run for explorer in EXPLORERS for run in found[explorer]]
    print(f"{len(seeds)} seeds")
    for name, fair in (("Ordinary levels", found["fair"]), ("Arenas", arenas)):
        figure(f"{name} that pass the check, of {len(fair):,}", percent(fair), "%", at_least=100)
    report_players(found)
    report_wardens(found, hints)
    report_pace(found, hints)
    figure("A move, 99th percentile", percentile(found["move ms"], 99), "ms", 5)
    figure("A level with its check, 99th percentile", percentile(found["level ms"], 99), "ms", 100)
    figure("The slowest level", max(found["level ms"]), "ms")


def report_players(found):
    figure("All-seeing player wins", won(found["all_seeing"]), "%", at_least=100)
    for explorer in EXPLORERS:
        figure(f"Hints win, {explorer}", won(found[explorer]), "%", 60, 30)
    rates = [won(found[f"peril {peril}"]) for peril in range(len(PERILS))]
    for peril, rate in enumerate(rates):
        figure(f"Hints win, peril {peril}", rate, "%", rates[peril - 1] - 0.1 if peril else None)
    careless = won(found["careless"])
    beside = f"it wins {careless:.1f}%"
    figure("Fewer wins with no power or choice", rates[1] - careless, "pt", None, 15, beside)
    figure("Only exploring wins", won(found["exploring"]), "%", at_most=4.9)
    names = (*EXPLORERS, "dash", *(f"peril {peril}" for peril in range(len(PERILS)) if peril != 1))
    causes = Counter(run.cause for name in names for run in found[name])
    beside = f"the frost ended {causes['frost']} of {causes.total():,}"
    figure("Hinted runs that stall", causes["stalled"], at_most=0, baseline=beside)


def report_wardens(found, hints):
    losses = [run for run in hints if not run.has_won]
    figure("Losses on a warden's level", percent(bool(run.warden) for run in losses), "%", 55, 30)
    by_warden = Counter(run.warden for run in losses if run.warden)
    for name in WARDENS:
        share = 100 * by_warden[name] / max(1, by_warden.total())
        figure(f"  Of those, {name}", share, "%", 33.3, 0.1, f"{by_warden[name]} losses")
    for player in ("walker", "waiter"):
        rate, name = max((percent(found[player, name]), name) for name in WARDENS)
        figure(f"The {player} beats a warden, at most", rate, "%", 9.9, baseline=name)
    risks = [
        percent(run.level == level and not run.has_won for run in hints if run.level >= level)
        for level in range(1, len(STAGES["expedition"]) + 1)
    ]
    figure("Lost on the last level, of those who reach it", risks[-1], "%", None, max(risks[:-1]))
    print("  Lost on each level, of those who reach it", [round(risk) for risk in risks])
    print("  Lost to", dict(Counter(run.cause for run in losses).most_common()))


def report_pace(found, hints):
    wins, counts = [run for run in hints if run.has_won], sum((r.counts for r in hints), Counter())
    turns = [n for run in hints for level, n in run.turns.items() if level not in WARDEN_LEVELS]
    figure("Turns on an ordinary level, 90th percentile", percentile(turns, 90), at_most=100)
    figure(
        "Turns with no ghost near and nothing new", 100 * counts["idle"] / counts["turns"], "%", 25
    )
    close = 100 * counts["close"] / counts["first"]
    figure("Level 1: a ghost in view within three cells", close, "%", at_least=20)
    left = statistics.median(100 * r.counts["left"] / max(1, r.counts["found"]) for r in wins)
    figure("Coins left at a win, median", left, "%", 33.3)
    figure("Wins that lost health", percent(run.was_hurt for run in wins), "%", at_least=80)
    figure("Moves in a win, median", statistics.median(r.moves for r in wins), "", 1300, 450)
    dashes = [run.moves for run in found["dash"] if run.has_won]
    beside = f"hints win {won(found['dash']):.1f}%"
    figure("Moves in a dash, median", statistics.median(dashes), "", 350, 120, beside)
    relics = Counter(dict.fromkeys(RELICS, 0))
    relics.update(relic for run in wins for relic in run.relics)
    (first, most), *_, (last, fewest) = relics.most_common()
    figure("Wins with the commonest relic", 100 * most / len(wins), "%", 50, baseline=first)
    figure("Wins with the rarest relic", fewest, "", at_least=1, baseline=last)


def main():
    arenas = [each for some in on_all_cores(every_arena_passes, WARDENS) for each in some]
    report(on_all_cores(one_seed, SEEDS), arenas)
