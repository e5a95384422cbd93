"""Undo, resuming, autosave, verifying and scrubbing at 10,000 moves of 2048, beside a short run."""

import random
import statistics
import subprocess
from functools import partial

from game.challenges import challenge_code
from game.storage.save_format import decode_save, encode_save
from tests.benchmarks import window
from tests.benchmarks.report import figure, milliseconds
from tests.playing import PROJECT, SEEDCADE, play


def run_of(moves):
    """On 8x8, where random swipes last that long and each move costs the most."""
    run, chance = play("2048", size=8), random.Random(1)
    while run.moves < moves:
        run.play(
            chance.choice(["up", "down", "left", "right"]), run.stamp + chance.randint(90, 2000)
        )
    return run


def measure(run):
    save, code, chance = encode_save(run), challenge_code(run), random.Random(1)
    verify = partial(subprocess.run, cwd=PROJECT, check=True, stdout=subprocess.DEVNULL)
    resumed, copy = decode_save(save), run.copy_at(run.moves)
    found = {
        "Resume": statistics.median(milliseconds(partial(decode_save, save)) for _ in range(9)),
        "Undo, the first after resuming": milliseconds(partial(resumed.play, "undo")),
        "Undo, the worst of 64": max(milliseconds(partial(copy.play, "undo")) for _ in range(64)),
        "Scrub, the worst of 300": max(
            milliseconds(lambda: (copy.history.seek(chance.randrange(run.moves)), copy.scene()))
            for _ in range(300)
        ),
        "Verify, as a whole process": statistics.median(
            milliseconds(partial(verify, [*SEEDCADE, "verify", code])) for _ in range(5)
        ),
    }
    shown = window.showing(run)
    autosave = shown.app.screens[1].live.autosave
    saving = [milliseconds(lambda: (autosave.save(), window.draw(shown))) for _ in range(20)]
    return found | {"A frame that autosaves": statistics.median(saving)}


def main():
    short, long = measure(run_of(100)), measure(run_of(10_000))
    for (name, ms), target in zip(long.items(), (100, 16, 16, 16, 3000, 16), strict=True):
        figure(name, ms, "ms", target, baseline=f"{short[name]:.1f} ms at 100 moves")
