"""How soon a review's screen shows a first result and the whole, beside one process alone.

The screen is laid out whenever it asks, with its idle tasks between, and is not painted.
"""

import os
import tempfile
import time
from functools import partial

from game.codes.challenge_codes import claim_of
from game.ui.screens.review.screen import ReviewScreen
from tests.benchmarks.report import figure, milliseconds
from tests.benchmarks.review_players import play_run, rated
from tests.ui.driver import Driver

RUNS = {  # the game, its options, a seed on which hints last, and the seconds allowed
    "Expert Mines": ("mines", {"preset": "expert"}, 1, 2),
    "2048": ("2048", {}, 1, 10),
    "Dungeon": ("dungeon", {}, 1, 10),
}


def watch_review(run):
    """Seconds to a first result and to the whole, and the longest turn between, in ms."""
    window, began = Driver(None), time.perf_counter()
    window.app.push(screen := ReviewScreen(window.app, claim_of(run)))

    def turn():
        """Of the window's loop. Input waits for as long as this takes."""
        window.now = time.perf_counter() - began
        if window.app.next_frame_at <= window.now:
            window.frame()
        else:
            window.app.canvas.idle_tasks.do_one()

    while not screen.job.moves:
        turn()
    first, frames = time.perf_counter() - began, [0.0]
    while not screen.job.is_done:
        frames.append(milliseconds(turn))
    whole = time.perf_counter() - began
    window.app.close()
    return first, whole, max(frames)


def main():
    with tempfile.TemporaryDirectory() as os.environ["SEEDCADE_HOME"]:
        for title, (name, options, seed, allowed) in RUNS.items():
            run = play_run(name, options, seed, 0, 1000)
            assert run.moves == 1000 or (name, run.status) == ("mines", "won")
            first, whole, longest = watch_review(run)
            alone = f"one process: {milliseconds(partial(rated, run)) / 1000:.2f} s"
            figure(f"{title}: a first result", first, "s", at_most=1)
            figure(f"{title}: all {run.moves:,} moves", whole, "s", allowed, baseline=alone)
            figure(f"{title}: the longest wait for input meanwhile", longest, "ms")
