"""`seedcade autoplay`: follow the hints, a process for each core."""

import argparse
import json
import multiprocessing
import signal
import statistics
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice
from typing import Any

from msgspec import structs
from tqdm import tqdm

from components.faults import BadInput, MachineFault
from game.cli.start_arguments import add_start, open_start
from game.cli.state import Report
from game.playthrough import Playthrough
from game.processes.workers import WorkerPool
from game.start import Start
from game.start.seeds import LARGEST_SEED
from game.storage.save_format import decode_save, encode_save

MOST_GAMES = 100_000
_QUEUED_FOR_A_WORKER = 8  # games; a queue of them all would be slow to fill and to cancel
State = dict[str, Any]

_moves_made: Any = None  # shared by the processes, as is the next
_stopping: Any = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_start(parser)
    add = parser.add_argument
    add("--games", type=int, default=1, metavar="N", help="on seeds S, S+1 and so on (1)")
    add("--max-moves", type=int, default=20_000, metavar="N", help="in each game (20,000)")
    add("--all-seeing", action="store_true", help="the dungeon's player knows the whole map")
    add("--json", action="store_true", help="print every final state and a summary as JSON")


def run(chosen: argparse.Namespace) -> int:
    first = open_start(chosen)
    _check(chosen, first)
    seeds = range(first.start.seed + 1, first.start.seed + chosen.games)
    later = (structs.replace(first.start, seed=seed) for seed in seeds)
    states, interrupted = _play_all(chain([encode_save(first)], later), chosen)
    summary = _summarise(states) | {"interrupted": interrupted}
    if chosen.json:
        print(json.dumps({"games": states, "summary": summary}))
        return 0
    for state in states:
        print("Seed {seed}: {status}, {score:,} points in {moves:,} moves".format(**state))
    print(
        "{games} played: {won} won, {lost} lost, {playing} unfinished. "
        "Mean score {mean_score:,}, best {best_score:,}.".format(**summary)
        + " Stopped early." * interrupted
    )
    return 0


def _check(chosen: argparse.Namespace, first: Playthrough) -> None:
    if not 1 <= chosen.games <= MOST_GAMES:
        raise BadInput(f"--games takes 1 to {MOST_GAMES:,}, not {chosen.games}.")
    if chosen.max_moves < 0:
        raise BadInput(f"--max-moves takes 0 or more, not {chosen.max_moves}.")
    if first.start.seed + chosen.games - 1 > LARGEST_SEED:
        raise BadInput(f"--games runs past the largest seed, {LARGEST_SEED:,}.")
    if chosen.all_seeing and not first.rules.all_seeing_hint:
        raise BadInput(f"{first.game.title} has no --all-seeing player.")


def _play_all(
    starts: Iterator[Start | bytes], chosen: argparse.Namespace
) -> tuple[list[State], bool]:
    context = multiprocessing.get_context("spawn")
    moves_made, stopping = context.Value("q", 0), context.RawValue("b", False)
    games: list[Future[State | None]] = []
    running: set[Future[State | None]] = set()
    previous = signal.signal(signal.SIGINT, lambda *_: setattr(stopping, "value", True))
    try:
        with (
            WorkerPool(chosen.games, _join, (moves_made, stopping)) as pool,
            tqdm(total=chosen.games, unit="game", file=sys.stderr, disable=None) as bar,
        ):
            while True:
                room = 0 if stopping.value else _QUEUED_FOR_A_WORKER * pool.workers - len(running)
                for start in islice(starts, room):
                    games.append(pool.submit(_play, start, chosen.max_moves, chosen.all_seeing))
                    running.add(games[-1])
                if not running:
                    break
                done, running = wait(running, 0.25, FIRST_COMPLETED)
                bar.set_postfix_str(f"{moves_made.get_obj().value:,} moves", refresh=not done)
                bar.update(len(done))
        return [state for game in games if (state := game.result())], bool(stopping.value)
    except BrokenProcessPool:
        if stopping.value:  # on Windows, Ctrl+C ends a worker that is still starting
            return [], True
        raise MachineFault("One of the processes that play was killed.") from None
    finally:
        signal.signal(signal.SIGINT, previous)


def _join(moves_made: Any, stopping: Any) -> None:
    global _moves_made, _stopping
    _moves_made, _stopping = moves_made, stopping


def _play(start: Start | bytes, max_moves: int, all_seeing: bool) -> State | None:
    if _stopping.value:
        return None
    report = Report(decode_save(start) if isinstance(start, bytes) else Playthrough(start))
    run = report.run
    if all_seeing:
        run.rules = structs.replace(run.rules, hint=run.rules.all_seeing_hint)
    for _ in range(max_moves):
        if run.status != "playing" or _stopping.value or report.play("auto").refusal:
            break
        with _moves_made.get_lock():
            _moves_made.value += 1
    return report.state()


def _summarise(states: list[State]) -> dict[str, int]:
    endings = Counter(state["status"] for state in states)
    scores = [state["score"] for state in states] or [0]
    return {
        "games": len(states),
        **{status: endings[status] for status in ("won", "lost", "playing")},
        "mean_score": round(statistics.mean(scores)),
        "best_score": max(scores),
        "moves": sum(state["moves"] for state in states),
    }
