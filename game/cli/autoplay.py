"""`seedcade autoplay`: follow the hints, a process for each core."""

import argparse
import json
import multiprocessing
import os
import signal
import statistics
import sys
from collections import Counter
from concurrent.futures import Future, ProcessPoolExecutor, wait
from typing import Any

from msgspec import structs
from tqdm import tqdm

from components.faults import BadInput
from game.cli.start_arguments import add_start, open_start
from game.cli.state import Report
from game.playthrough import Playthrough
from game.seeds import LARGEST_SEED
from game.start import Start
from game.storage.save_format import decode_save, encode_save

MOST_GAMES = 100_000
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
    starts: list[Start | bytes] = [encode_save(first)]
    starts += [structs.replace(first.start, seed=seed) for seed in seeds]
    states, interrupted = _play_all(starts, chosen.max_moves, chosen.all_seeing)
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
    starts: list[Start | bytes], max_moves: int, all_seeing: bool
) -> tuple[list[State], bool]:
    context = multiprocessing.get_context("spawn")
    moves_made, stopping = context.Value("q", 0), context.RawValue("b", False)
    workers = min(len(starts), os.cpu_count() or 1)
    # A process inherits an ignored signal, so Ctrl+C cannot catch a worker that is still starting.
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with ProcessPoolExecutor(workers, context, _join, (moves_made, stopping)) as pool:
            games = [pool.submit(_play, start, max_moves, all_seeing) for start in starts]
            signal.signal(signal.SIGINT, lambda *_: setattr(stopping, "value", True))
            _show_progress(games, moves_made)
    finally:
        signal.signal(signal.SIGINT, previous)
    return [state for game in games if (state := game.result())], bool(stopping.value)


def _show_progress(games: list[Future[State | None]], moves_made: Any) -> None:
    waiting = set(games)
    with tqdm(total=len(games), unit="game", file=sys.stderr, disable=None) as bar:
        while waiting:
            done, waiting = wait(waiting, timeout=0.25)
            bar.set_postfix_str(f"{moves_made.value:,} moves")
            bar.update(len(done))


def _join(moves_made: Any, stopping: Any) -> None:
    global _moves_made, _stopping
    _moves_made, _stopping = moves_made, stopping
    signal.signal(signal.SIGINT, signal.SIG_IGN)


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
