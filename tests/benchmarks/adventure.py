"""A typed command, and a frame over 5,000 lines of transcript."""

import itertools
import statistics
import time
from functools import partial

from game.storage.save_format import decode_save, encode_save
from tests.adventure.story import start
from tests.benchmarks import window as real
from tests.benchmarks.report import figure, milliseconds, percentile
from tests.playing import follow_hints, play

LINES = 5000
AWKWARD = ("tkae the bike", "x bicycel", "x the original", "take all", "undo", "hint", "look")
AWKWARD += ("look under floor", "ask about my aunt", "throw it at the wall", "go to fog", "map")


def cpu_ms(action):
    return milliseconds(action, time.process_time)


def commands():
    """As the window plays them, with their scenes: three wins, and mistakes at every step."""
    times = []
    for seed in range(3):
        run = start(seed=seed)
        for entry in follow_hints(start(seed=seed), 200).history.log:
            moves = run.moves
            for line in AWKWARD:
                times.append(cpu_ms(lambda line=line, run=run: run.play(line, watch=True)))
                run.history.seek(moves)
            times.append(cpu_ms(lambda entry=entry, run=run: run.play(entry.move, watch=True)))
        assert run.status == "won"
    other, swipes = play("2048"), itertools.cycle(("left", "down", "right", "up"))
    swipe = statistics.median(
        cpu_ms(lambda: other.play(next(swipes), watch=True)) for _ in range(60)
    )
    beside = f"median {statistics.median(times):.2f} ms; a swipe of 2048 {swipe:.2f} ms"
    figure("Command, 99th percentile", percentile(times, 99), "ms", at_most=5, baseline=beside)


def enter(window, line):
    """Presses Enter on a line, and shows the answer. What the window does next is left out."""
    window.app.top.field.set(line)
    window.app.key_down("enter")
    window.paint()
    window.flip()
    window.ctx.finish()


def first_visits():
    """A whole win, with a pause to read after each command. Every picture and line is new."""
    window, times, cpu = real.showing(start()), [], []
    for entry in follow_hints(start(), 200).history.log:
        for _ in range(4):
            window.now += 0.3
            real.draw(window)
        while (
            idle_tasks := window.app.canvas.idle_tasks
        ):  # as the window's own loop does in a pause
            idle_tasks.do_one()
        began = time.process_time()
        times.append(milliseconds(partial(enter, window, entry.move)))
        cpu.append((time.process_time() - began) * 1000)
    beside = f"median {statistics.median(times):.1f} ms; processor {statistics.median(cpu):.1f} ms"
    slowest = percentile(times, 99)
    figure("Enter to drawn frame, 99th percentile", slowest, "ms", at_most=33, baseline=beside)


def long_transcript():
    run = follow_hints(start(), 60)
    tour = itertools.cycle(("go to quay", "look", "go to roof", "inventory", "go to bakery"))
    window = real.showing(run)
    live = window.app.screens[1].live
    transcript = live.view.transcript
    while len(transcript.passages) < LINES:  # each is a line or more
        live.play(next(tour))
    times = real.frame_times(window, lambda _: live.play(next(tour)))
    real.report_frames("Frame, 5,000 lines, playing", window, times)
    long = statistics.median(cpu_ms(partial(real.draw, window)) for _ in range(40))
    transcript.turn_page(10**6)
    real.draw(window)
    times = real.frame_times(window, lambda _: transcript.turn_page(-0.2), frames_each=2)
    real.report_frames("Frame, scrolling at the top of them", window, times)
    loaded = decode_save(encode_save(run))
    figure(f"Open a save of {run.moves:,} moves", milliseconds(lambda: real.showing(loaded)), "ms")
    real.showing(play("2048"))
    other = statistics.median(cpu_ms(partial(real.draw, window)) for _ in range(40))
    figure("Frame, 5,000 lines, processor time", long, "ms", baseline=f"2048 {other:.1f} ms")


def main():
    commands()
    first_visits()
    long_transcript()
