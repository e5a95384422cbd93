"""Guess-free layouts beside sgt-mines, hints, and the largest board."""

import statistics
import subprocess
import time
from functools import partial

from components.mines import MinesOptions
from game.storage.save_format import decode_save, encode_save
from levels.mines.generator import generate, marked_start
from systems.mines.cells import sight_of
from systems.mines.solver import look_back
from tests.benchmarks.report import figure, milliseconds, percentile
from tests.benchmarks.window import draw, frame_times, report_frames, showing
from tests.mines.boards import crowded
from tests.playing import follow_hints, play

LARGE = {"width": 100, "height": 100, "mines": 2000}
processor_ms = partial(milliseconds, clock=time.process_time)


def tatham_ids(width, height, mines, count, seed=1):
    command = ["/usr/games/sgt-mines", "--generate", str(count), f"{width}x{height}n{mines}#{seed}"]
    return subprocess.check_output(command, text=True).split()


def child_ms(action):
    import resource  # here, because tests import this module on Windows too

    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    action()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def layouts(options, seeds):
    for seed in seeds:
        generate(seed, options, marked_start(seed, options.width, options.height))


def generators():
    """Medians of 21 batches, each large enough to dwarf the start of their process.

    That start is measured on a trivial board, and taken off their time.
    """
    for width, height, mines, batch in ((30, 16, 99, 40), (30, 16, 170, 6), (100, 100, 2000, 2)):
        options, ours, theirs = MinesOptions(width=width, height=height, mines=mines), [], []
        for seed in range(0, 21 * batch, batch):
            starting = child_ms(partial(tatham_ids, 4, 4, 1, 1))
            whole = child_ms(partial(tatham_ids, width, height, mines, batch, seed))
            theirs.append((whole - starting) / batch)
            ours.append(processor_ms(partial(layouts, options, range(seed, seed + batch))) / batch)
        ours, theirs = statistics.median(ours), statistics.median(theirs)
        name = f"Layouts of {width}x{height}/{mines}, speed over sgt-mines"
        figure(name, theirs / ours, "x", at_least=4, baseline=f"{ours:.2f} and {theirs:.1f} ms")


def hints():
    for guessing in ("never", "allowed"):
        times, moves = [], []
        for seed in range(1, 21):
            run = play("mines", seed=seed, preset="expert", guessing=guessing)
            while run.status == "playing":
                began = time.process_time()
                move = run.hint().move
                times.append(1000 * (time.process_time() - began))
                moves.append(processor_ms(partial(run.play, move)))
        beside = f"worst {max(times):.1f} ms; the move itself {percentile(moves, 99):.2f} ms"
        name = f"Expert hint, p99, guessing {guessing}"
        figure(name, percentile(times, 99), "ms", at_most=50, baseline=beside)


def large_board():
    empty = "\n".join(["." * 100] * 99 + ["." * 99 + "*"])
    runs = [play("mines", board=empty) for _ in range(9)]
    flags = [processor_ms(partial(run.play, "question 5 5", watch=True)) for run in runs]
    floods = [processor_ms(partial(run.play, "open 0 0", watch=True)) for run in runs]
    beside = f"a mark {statistics.median(flags):.1f} ms"
    figure("Flood over 100x100", statistics.median(floods), "ms", at_most=100, baseline=beside)
    run = follow_hints(play("mines", **LARGE), 600)
    save = encode_save(run)
    for name, action in (
        ("hint", run.hint),
        ("hint, move and scene", partial(run.play, "auto", watch=True)),
        ("undo and scene", partial(run.play, "undo", watch=True)),
        ("save", partial(encode_save, run)),
        ("resume", partial(decode_save, save)),
    ):
        figure(
            f"100x100/2000: {name}",
            statistics.median(processor_ms(action) for _ in range(17)),
            "ms",
        )


def frames():
    for name, options in (("expert", {"preset": "expert"}), ("100x100", LARGE)):
        run = play("mines", **options)
        window = showing(run)
        times = frame_times(window, lambda live: live.play("auto"))
        report_frames(f"Frame, {name}", window, times)
        view, times = window.app.top.live.view, []
        while len(times) < 200 and run.status == "playing":
            hint = run.rules.hint(run.world)
            view.cursor, key = hint.detail.cell, "f" if hint.move.startswith("flag") else "space"
            times.append(milliseconds(partial(press, window, key)))
        beside = f"median {statistics.median(times):.1f} ms"
        figure(
            f"Key to frame, p99, {name}", percentile(times, 99), "ms", at_most=33, baseline=beside
        )


def press(window, key):
    window.app.key_down(key)
    draw(window)


def crowded_board():
    """The window's own share of each question, beside what the solver takes to answer it."""
    run, fatal = crowded(100, 1500)
    alone = processor_ms(partial(look_back.__wrapped__, sight_of(run.world), 0))
    window = showing(run)
    live, helper = window.app.top.live, window.app.top.live.view.helper
    live.run.hints = 1
    draw(window)
    for name, ask, is_answered in (
        ("a hint", partial(window.app.send, "hint"), lambda: live.hint),
        ("the chances", partial(window.app.send, "overlay"), lambda: helper.chances),
        ("a loss", partial(live.play, fatal), lambda: helper.review.verdict),
    ):
        times = [milliseconds(ask)]
        while not is_answered():
            time.sleep(0.02)
            times.append(milliseconds(partial(draw, window)))
        beside = f"median {statistics.median(times):.1f} ms; a look back takes {alone:,.0f} ms"
        figure(f"Crowded 100x100, {name}: longest frame", max(times), "ms", baseline=beside)


def main():
    generators()
    hints()
    large_board()
    frames()
    crowded_board()
