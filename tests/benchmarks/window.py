"""A real window under software GL at 1280x720, for the benchmarks that draw."""

import atexit
import contextlib
import os
import statistics
import tempfile
from functools import cache

from tests.benchmarks.report import figure, milliseconds, percentile
from tests.desktop import virtual_display


@cache
def display():
    """One for the whole run, with a scratch data folder: pyglet cannot change its display."""
    stack = contextlib.ExitStack()
    atexit.register(stack.close)
    os.environ["SEEDCADE_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
    os.environ["DISPLAY"] = stack.enter_context(virtual_display())
    os.environ["LIBGL_ALWAYS_SOFTWARE"] = "1"
    return os.environ["DISPLAY"]


@cache
def open_bench_window():
    display()
    from game.ui.platform.launch import open_window

    window = open_window()
    from game.ui.platform.memory import settle_collector

    window.app.begin(None)
    settle_collector()
    return window


def showing(run):
    """The window, playing `run` on a clock that gains a sixtieth of a second for each frame."""
    window = open_bench_window()
    window.now = window.app.clock()
    window.app.clock = lambda: window.now
    window.app.play(run)
    draw(window)
    return window


def draw(window):
    window.now += 1 / 60
    window.draw_frame()
    window.ctx.finish()


def frame_times(window, act, acts=40, frames_each=6):
    """`act(live)` starts an animation, and the frames that follow it are timed."""
    times = []
    for _ in range(acts):
        act(window.app.screens[1].live)
        times += [milliseconds(lambda: draw(window)) for _ in range(frames_each)]
    return times


def empty_frame_ms(window):
    def empty():
        window.clear()
        window.flip()
        window.ctx.finish()

    return statistics.median(milliseconds(empty) for _ in range(30))


def report_frames(name, window, times):
    beside = f"p95 {percentile(times, 95):.1f} ms; empty window {empty_frame_ms(window):.1f} ms"
    figure(name, statistics.median(times), "ms", at_most=16, baseline=beside)
