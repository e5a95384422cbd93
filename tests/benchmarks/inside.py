"""Measurements that `release.py` takes from inside the real window's own event loop.

Each is a generator that yields how many seconds to let the loop run, and returns its findings.
One that yields None calls `window.go_on` when it is ready.
"""

import gc
import json
import os
import random
import subprocess
import sys
import time

from game.catalog import GAMES
from game.codes.challenge_codes import claim_of
from game.ui.platform.launch import open_window
from tests.benchmarks.keys import aim
from tests.benchmarks.report import resident_megabytes
from tests.playing import play, swipe_to_the_end

_HINT_EVERY = 10  # moves


def playing(window, name):
    """From a key going down to the end of the frame that shows it. The logs are on stdin."""
    latencies, chance, flip, is_down = [], random.Random(1), window.flip, []
    command = [sys.executable, "-m", "tests.benchmarks.typist"]
    typist = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def timed_flip():
        flip()
        window.ctx.finish()
        if is_down:
            is_down.clear()
            latencies.append(1000 * (time.monotonic() - float(typist.stdout.readline())))
            window.go_on()

    def press(*keys):
        for key in keys:
            print(chance.uniform(0.06, 0.2), key, file=typist.stdin, flush=True)
            yield None

    window.flip = timed_flip
    window.push_handlers(on_key_press=lambda *_: is_down.append(True))
    window.activate()
    for seed, moves in enumerate(json.load(sys.stdin), start=1):
        window.app.play(run := play(name, seed=seed))
        yield 1
        for number, move in enumerate(moves, start=1):
            yield from press(*["F2"] * (number % _HINT_EVERY == 0))
            yield from press(*aim(name, window.app.top.live.view, move))
            assert run.moves == number and run.history.log[-1].move == move, move
        yield 0.3
    typist.communicate()
    return {"latencies": latencies, "megabytes": resident_megabytes()}


def lasting(window, name):
    """The most memory in a whole run by hints, or in its first 2,500 moves."""
    window.app.play(run := play(name))
    live, most = window.app.top.live, 0
    yield 1
    while run.status == "playing" and run.moves < 2500:
        live.play("auto")
        yield 0.001
        most = max(most, resident_megabytes())
    return most, run.moves


def changing(window):
    """The most memory, in a game or on the menu, in changes 17 to 24 and 117 to 124."""
    sizes = []
    for change in range(124):
        window.app.play(play(GAMES[change % len(GAMES)].name, seed=change))
        for _ in range(3):
            window.app.top.live.play("auto")
            yield 0.08
        in_the_game = resident_megabytes()
        window.app.go_home()
        yield 0.1
        sizes.append(max(in_the_game, resident_megabytes()))
    return max(sizes[16:24]), max(sizes[116:])


def is_ticking(app):
    """Whether a frame is due soon. Home also asks for one at midnight."""
    return app.next_frame_at is not None and app.next_frame_at < app.clock() + 60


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
        found[name] = 100 * share, is_ticking(app)

    yield from measure("menu")
    for command in ("new", "daily", "scores", "settings", "help"):
        app.send(command)
        yield from measure(command)
        app.go_home()
    for game in GAMES:
        app.play(play(game.name))
        app.top.live.play("auto")
        if app.top.live.run.clocked:  # it rests only in a pause
            app.send("back")
        yield from measure(game.title)
    app.play(play("dungeon"))
    app.send("back")
    yield from measure("pause")
    ended = swipe_to_the_end(play("2048"))
    app.play(ended)
    yield from measure("end")
    app.present(claim_of(ended))
    yield from measure("challenge")
    app.send("watch")
    app.send("act")
    yield from measure("paused replay")
    return found


def run(measurement, *arguments):
    gc.disable()  # as `launch` does
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as `main` does
    window = open_window()
    from game.ui.platform.pyglet_internals import schedule  # only now, with the sound driver chosen

    window.app.begin(None)
    window.app.recover = lambda error: sys.exit(repr(error))
    steps = globals()[measurement](window, *arguments)

    def step(_):
        try:
            if (seconds := next(steps)) is not None:
                schedule(step, seconds)
                if is_ticking(window.app):  # or idling would pay for a frame of ours
                    window.hurry()
        except StopIteration as end:
            print(json.dumps(end.value))
            window.quit()

    window.go_on = lambda: schedule(step, 0)
    schedule(step, 0.5)
    window.play()


if __name__ == "__main__":
    run(*sys.argv[1:])
