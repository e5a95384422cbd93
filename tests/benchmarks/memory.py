"""Frames with cards turning, on 24 cards, beside the same table at rest."""

import statistics
import time

from tests.benchmarks.report import figure, milliseconds, percentile
from tests.benchmarks.window import draw, frame_times, report_frames, showing
from tests.playing import play


def flip(live):
    """The hints' game, taken back at its end."""
    if live.run.status != "playing":
        live.seek(0)
    live.play("auto")


def main():
    for deck in ("classic", "trappist"):
        window = showing(play("memory", rows=4, columns=6, deck=deck))
        preparing = frame_times(window, lambda live: None, acts=1, frames_each=12)
        still = frame_times(window, lambda live: None, acts=5)
        began = time.process_time()
        turning = frame_times(window, flip, acts=60, frames_each=12)
        processor_ms = 1000 * (time.process_time() - began) / len(turning)
        report_frames(f"A frame with cards turning, {deck}", window, turning)
        beside = f"at rest, by the wall clock, {statistics.median(still):.1f} ms"
        figure("  processor time, all threads", processor_ms, "ms", baseline=beside)
        figure("  a frame that prepares a face, at the start", statistics.median(preparing), "ms")

    window = showing(play("memory", rows=4, columns=6, opponent="sober"))
    live = window.app.screens[1].live
    frame_times(window, lambda live: None, acts=2)
    times = [milliseconds(lambda: (flip(live), draw(window))) for _ in range(200)]
    beside = f"median {statistics.median(times):.1f} ms"
    name = "A flip and the computer's answer to a frame, p99"
    figure(name, percentile(times, 99), "ms", at_most=33, baseline=beside)
