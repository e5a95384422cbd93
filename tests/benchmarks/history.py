"""The memory that a long log takes, and undo in worlds that are large or slow."""

import json
import subprocess
import sys
from functools import partial

from game.storage.save_format import decode_save, encode_save
from tests.benchmarks.report import figure, milliseconds, resident_megabytes
from tests.playing import PROJECT, play


def flagging(moves):
    run = play("mines", "auto", width=100, height=100, mines=1500)
    y, row = next((y, row) for y, row in enumerate(run.scene().board) if "#" in row)
    while run.moves < moves:
        run.play(f"flag {row.index('#')} {y}")
    return run


def pacing(moves):
    """On 500x500, with a sleeping ghost. Every step changes the trail of the whole level."""
    run = play("dungeon", board="\n".join(["@" + "." * 499, *["." * 500] * 498, "Z" + "." * 499]))
    while run.moves < moves:
        run.play("down" if run.moves % 400 == 399 else ("right", "left")[run.moves // 400 % 2])
    return run


def measure(name, moves):
    run = globals()[name](int(moves))
    megabytes, resumed = resident_megabytes(), decode_save(encode_save(run))
    undos = (max(milliseconds(partial(r.play, "undo")) for _ in range(50)) for r in (run, resumed))
    print(json.dumps([megabytes, *undos]))


def main():
    for name, moves in (("flagging", 200_000), ("pacing", 2000)):
        commands = ([sys.executable, "-m", __name__, name, str(n)] for n in (moves // 10, moves))
        short, long = (json.loads(subprocess.check_output(c, cwd=PROJECT)) for c in commands)
        beside = f"{short[0]:.0f} MB at a tenth"
        figure(f"{name}, {moves:,} moves: memory", long[0], "MB", 300, baseline=beside)
        figure(f"{name}: ten times the moves", long[0] / short[0], "x", 1.5)
        figure(f"{name}: undo, the worst of 50", long[1], "ms", 16)
        figure(f"{name}: the same after resuming", long[2], "ms", 16)


if __name__ == "__main__":
    measure(*sys.argv[1:])
