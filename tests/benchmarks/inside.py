"""Measurements that `release.py` takes from inside the real window's own event loop.

Each is a generator that yields how many seconds to let the loop run, and returns its findings.
"""

import gc
import json
import random
import sys
import time

from game.catalog import GAMES
from game.challenges import claim_of
from game.ui.launch import open_window
from tests.benchmarks.report import resident_megabytes
from tests.playing import follow_hints, play, swipe_to_the_end

MOVES = 300


def playing(window, name):
    """From when a move is due, as a key would be, to the end of the frame that shows it."""
    latencies, due, flip, chance = [], [], window.flip, random.Random(1)

    def timed_flip():
        flip()
        window.ctx.finish()
        latencies.extend(1000 * (time.perf_counter() - at) for at in due)
        due.clear()

    window.flip = timed_flip
    for seed in range(1, MOVES):
        log = follow_hints(play(name, seed=seed), min(150, MOVES - len(latencies))).history.log
        window.app.play(play(name, seed=seed))
        yield 1
        for entry in log:
            pause = chance.uniform(0.06, 0.2)
            at = time.perf_counter() + pause
            yield pause
            due.append(at)
            window.app.last_input_at = window.app.clock()
            assert not window.app.screens[1].live.play(entry.move).refusal
        yield 0.3
        if len(latencies) >= MOVES:
            return {"latencies": latencies, "megabytes": resident_megabytes()}


def changing(window):
    sizes = []
    for change in range(121):
        window.app.play(play(GAMES[change % len(GAMES)].name, seed=change))
        for _ in range(3):
            window.app.top.live.play("auto")
            yield 0.08
        window.app.go_home()
        yield 0.03
        sizes.append(resident_megabytes())
    return sizes[20], sizes[120]


def idling(window):
    """For each screen: the percentage of a core, and whether it redraws a clock."""
    app, found = window.app, {}

    def measure(name):
        app.cue("tick")
        app.toast.until = 0
        app.wake()
        yield 3
        used, began = time.process_time(), time.perf_counter()
        yield 4
        share = (time.process_time() - used) / (time.perf_counter() - began)
        found[name] = 100 * share, app.next_frame_at is not None

    yield from measure("menu")
    for command in ("new", "daily", "scores", "settings", "help"):
        app.send(command)
        yield from measure(command)
        app.go_home()
    for game in GAMES:
        app.play(play(game.name))
        app.top.live.play("auto")
        yield from measure(game.title)
    app.send("back")
    yield from measure("pause")
    ended = swipe_to_the_end(play("2048"))
    app.play(ended)
    yield from measure("end")
    app.offer(claim_of(ended))
    yield from measure("challenge")
    app.send("watch")
    app.send("act")
    yield from measure("paused replay")
    return found


def run(measurement, *arguments):
    gc.disable()  # as `launch` does
    window = open_window()
    from game.ui.platform.window import schedule  # only now, with the sound driver chosen

    window.app.begin(None)
    window.app.recover = lambda error: sys.exit(repr(error))
    steps = globals()[measurement](window, *arguments)

    def step(_):
        try:
            schedule(step, next(steps))
            if window.app.next_frame_at is not None:  # or idling would pay for a frame of ours
                window.hurry()
        except StopIteration as end:
            print(json.dumps(end.value))
            window.quit()

    schedule(step, 0.5)
    window.play()


if __name__ == "__main__":
    run(*sys.argv[1:])
