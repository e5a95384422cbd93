"""Expeditions and dashes on 200 seeds, or on as many as SEEDCADE_SEEDS says.

A seed is 13 runs, and about 18 s of processor time. To save time the players drive a world
directly, with no history.
"""

import os
import statistics
import time
from collections import Counter, defaultdict
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from components.dungeon import Depth, Ghost
from components.events import Hurt
from components.play import Ending
from game.catalog import find_game
from game.start import new_start
from levels.dungeon.expedition.content import EXPLORERS, PERILS, RELICS, STAGES, laws_of
from levels.dungeon.expedition.generate import generate
from levels.dungeon.expedition.spots import STRIDES
from levels.dungeon.expedition.tree import tree_of
from levels.dungeon.expedition.vetting import is_fair
from levels.rng import Rng
from systems.dungeon.expedition.effects import ghosts_near
from systems.dungeon.expedition.hints.advice import hint
from systems.dungeon.expedition.hints.all_seeing import all_seeing_hint
from systems.dungeon.expedition.hints.goals import Goals
from systems.dungeon.expedition.hints.knowledge import knowledge_of
from systems.dungeon.expedition.offers import on_offer
from systems.dungeon.expedition.state import relics_of
from systems.dungeon.level import level_turn, placed, player_cell
from systems.dungeon.sight import in_view
from tests.benchmarks.report import figure, milliseconds, on_all_cores, percentile
from tests.playing import play

SEEDS = range(1, 1 + int(os.environ.get("SEEDCADE_SEEDS", 200)))
STALLED = 500  # turns on one level
TIMED_EVERY = 10  # seeds, for moves with their history and scene


class Run(NamedTuple):
    has_won: bool
    level: int
    cause: str
    moves: int
    was_hurt: bool
    relics: set[str]
    first_turns: int
    close_turns: int  # of those, with a ghost in view within three cells


def hinted(world):
    return hint(world).move


def all_seeing(world):
    return all_seeing_hint(world).move


def careless(world):
    """The hints, with no power, and with doors and wares chosen at random."""
    rng = world.stream("careless", world.one(Depth).level, len(wares := on_offer(world)))
    if wares:
        return f"choose {rng.below(len(wares))}"
    return hint(world, uses_power=False, door=rng.below(2)).move


def exploring(world):
    """It makes for loot, the key and a door, and goes round poison, but pays ghosts no heed."""
    if on_offer(world):
        return "choose 0"
    seen = knowledge_of(world)
    goals, at = Goals(seen._replace(now=replace(seen.now, ghosts=())), seen.open_doors), seen.now.at
    ways = [way for way, by in STRIDES.items() if goals.floor >> at + by & 1]
    return min(ways, key=lambda way: goals.steps_to(at + STRIDES[way]))


def play_out(player, seed, **options):
    start = new_start(find_game("dungeon"), seed, {"mode": "expedition", **options})
    world, read = start.build(), start.rules.read
    moves, was_hurt, relics, first_turns, close_turns = 0, False, set(), 0, 0
    while world.one(Ending).status == "playing" and level_turn(world) < STALLED:
        if world.one(Depth).level == 1 and not on_offer(world):
            near, lit = ghosts_near(world, player_cell(world), 3), in_view(world)
            first_turns += 1
            close_turns += any(
                e in near and lit[y, x] for (x, y), e in placed(world, Ghost).items()
            )
        world.events = []
        read(world, move := player(world))
        world.run_turn()
        moves += 1
        was_hurt = was_hurt or any(isinstance(event, Hurt) for event in world.events)
        relics.update(relics_of(world) if move.startswith("choose") else ())
    ending, level = world.one(Ending), world.one(Depth).level
    figures = moves, was_hurt, relics, first_turns, close_turns
    return Run(ending.status == "won", level, ending.cause or "stalled", *figures)


def one_seed(seed):
    """Players that are not about one explorer take the four in turn, from seed to seed."""
    found, in_turn = defaultdict(list), list(EXPLORERS)[seed % len(EXPLORERS)]
    for mode in STAGES:
        for place in tree_of(seed, mode).values():
            found["level ms"].append(
                milliseconds(partial(generate, seed, place, 1), time.process_time)
            )
            found["fair"].append(is_fair(generate(seed, place, 1), laws_of(place.entries(1))))
    for explorer in EXPLORERS:
        found[explorer].append(play_out(hinted, seed, explorer=explorer))
    for player in (careless, exploring, all_seeing):
        found[player.__name__].append(play_out(player, seed, explorer=in_turn))
    found["dash"].append(play_out(hinted, seed, mode="dash"))
    if seed % TIMED_EVERY == 1:
        found["move ms"] += timed_moves(seed, Rng(seed, "timed").choice(list(EXPLORERS)))
    for peril in range(len(PERILS)):
        run = (
            found[in_turn][0]
            if peril == 1
            else play_out(hinted, seed, explorer=in_turn, peril=peril)
        )
        found[f"peril {peril}"].append(run)
    return dict(found)


def timed_moves(seed, explorer):
    """From text to scene. The levels are made already, because they have a figure of their own."""
    run, times = play("dungeon", seed=seed, mode="expedition", explorer=explorer), []
    while run.status == "playing" and level_turn(run.world) < STALLED:
        move = partial(run.play, hinted(run.world), watch=True)
        times.append(milliseconds(move, time.process_time))
    return times


def won(runs):
    return 100 * sum(run.has_won for run in runs) / len(runs)


def report(seeds):
    found = defaultdict(list)
    for each in seeds:
        for name, values in each.items():
            found[name] += values
    fair, hints = found["fair"], [run for explorer in EXPLORERS for run in found[explorer]]
    wins = [run for run in hints if run.has_won]
    print(f"{len(seeds)} seeds")
    figure(
        f"Levels that pass the check, of {len(fair):,}", 100 * sum(fair) / len(fair), "%", None, 100
    )
    figure("All-seeing player wins", won(found["all_seeing"]), "%", at_least=100)
    for explorer in EXPLORERS:
        figure(f"Hints win, {explorer}", won(found[explorer]), "%", 60, 30)
    rates = [won(found[f"peril {peril}"]) for peril in range(len(PERILS))]
    for peril, rate in enumerate(rates):
        figure(f"Hints win, peril {peril}", rate, "%", rates[peril - 1] - 0.1 if peril else None)
    beside = f"it wins {won(found['careless']):.1f}%"
    figure(
        "Fewer wins with no power or choice",
        rates[1] - won(found["careless"]),
        "pt",
        None,
        15,
        beside,
    )
    figure("Only exploring wins", won(found["exploring"]), "%", at_most=4.9)
    close = sum(run.close_turns for run in hints) / sum(run.first_turns for run in hints)
    figure("Level 1: a ghost in view within three cells", 100 * close, "%", at_least=20)
    figure("Wins that lost health", 100 * sum(r.was_hurt for r in wins) / len(wins), "%", None, 80)
    figure("Moves in a win, median", statistics.median(r.moves for r in wins), "", 1300, 600)
    dashes = [run.moves for run in found["dash"] if run.has_won]
    beside = f"hints win {won(found['dash']):.1f}%"
    figure("Moves in a dash, median", statistics.median(dashes), "", 350, 120, beside)
    counts = Counter(dict.fromkeys(RELICS, 0))
    counts.update(relic for run in wins for relic in run.relics)
    (first, most), *_, (last, fewest) = counts.most_common()
    figure("Wins with the commonest relic", 100 * most / len(wins), "%", 50, baseline=first)
    figure("Wins with the rarest relic", fewest, "", at_least=1, baseline=last)
    figure("A move, 99th percentile", percentile(found["move ms"], 99), "ms", 5)
    figure("A level with its check, 99th percentile", percentile(found["level ms"], 99), "ms", 100)
    losses = [run for run in hints if not run.has_won]
    print("  Lost on level", dict(sorted(Counter(run.level for run in losses).items())))
    print("  Lost to", dict(Counter(run.cause for run in losses).most_common()), flush=True)


def main():
    report(on_all_cores(one_seed, SEEDS))
