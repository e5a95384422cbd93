"""From a real key to the end of the frame that shows the player turned, and moving that way."""

import itertools
import random
import statistics
import time

from game.ui.views.chase.runners import place_of
from tests.benchmarks.real_keys import press, with_real_keys
from tests.benchmarks.report import figure, percentile
from tests.playing import play

RUNS, KEYS = 10, 12
KEY_OF, SIGN = {"left": "a", "right": "d"}, {"left": -1, "right": 1}


def main():
    turned, moved, chance = [], [], random.Random(1)

    def steps(window, typist):
        flip, frames = window.flip, []

        def noting_flip():
            flip()
            window.ctx.finish()
            if live := getattr(window.app.top, "live", None):
                detail = live.scene.detail
                x, _ = place_of(detail.player, detail, live.clock.share_of_tick)
                frames.append((time.monotonic(), detail.player.heading, x))

        window.flip = noting_flip
        for _ in range(RUNS):  # to and fro along the first corridor, which is always open
            window.app.play(play("chase", "@1200 wait"))
            yield 0.2
            window.app.top.live.clock.start()
            for way in ("right", "left") * (KEYS // 2):
                frames.clear()
                press(typist, KEY_OF[way], chance.uniform(0.08, 0.12))
                while not (at := first_step(frames, way)):
                    yield 0.02
                down = float(typist.stdout.readline())
                turned.append(1000 * (next(t for t, facing, _ in frames if facing == way) - down))
                moved.append(1000 * (at - down))

    with_real_keys(steps)
    beside = f"{len(turned)} keys; median {statistics.median(turned):.1f} ms"
    name = "A key to the frame that shows its turn, p95"
    figure(name, percentile(turned, 95), "ms", at_most=40, baseline=beside)
    beside = f"median {statistics.median(moved):.1f} ms"
    figure("To the first that has moved back, p95", percentile(moved, 95), "ms", baseline=beside)


def first_step(frames, way):
    for (_, _, before), (at, facing, x) in itertools.pairwise(frames):
        if facing == way and SIGN[way] * (x - before) > 0:
            return at
