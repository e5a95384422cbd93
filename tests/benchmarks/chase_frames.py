"""A frame of Chase in play, ticks and autosave included, under software GL at 1280x720."""

import statistics

from systems.chase.hint import hint
from tests.benchmarks.report import figure, milliseconds, percentile
from tests.benchmarks.window import draw, empty_frame_ms, showing
from tests.playing import play

FRAMES, WARMING_UP = 900, 90


def frames_of(**options):
    window = showing(play("chase", "@1200 wait", **options))
    live, times = window.app.top.live, []
    for frame in range(WARMING_UP + FRAMES):
        if frame % 4 == 0 and live.run.status == "playing":
            window.app.send(hint(live.run.world).move)
        times.append(milliseconds(lambda: draw(window)))
        while window.app.canvas.idle_tasks:  # the window does these between frames
            window.app.canvas.idle_tasks.do_one()
    assert live.run.score > 500
    return window, times[WARMING_UP:]


def main():
    for name, options in (("A frame", {}), ("A frame in the dark", {"dark": "on"})):
        window, times = frames_of(**options)
        beside = f"empty window {empty_frame_ms(window):.1f} ms"
        figure(f"{name}, median", statistics.median(times), "ms", at_most=8, baseline=beside)
        figure(f"{name}, 99th percentile", percentile(times, 99), "ms", at_most=16)
