"""Short runs of Chase, played with real keys while every core is busy, and then verified."""

import contextlib
import os
import random
import subprocess
import sys
from collections import deque

from game.challenges import challenge_code
from game.challenges.verifying import Disagreement, replay
from game.codes.challenge_codes import find_challenge
from game.playthrough import Playthrough
from game.storage.save_format import decode_save, encode_save
from tests.benchmarks.real_keys import press, with_real_keys
from tests.benchmarks.report import figure
from tests.playing import follow_hints, play

RUNS = 100
MOVES = int(os.environ.get("SEEDCADE_MOVES", 4))  # by real keys, at least, in each run


def verifies(run):
    claim = find_challenge(challenge_code(run))
    with contextlib.suppress(Disagreement):
        deque(replay(claim, again := Playthrough(claim.start)), maxlen=0)
        return again.hash == run.hash == decode_save(encode_save(run)).hash
    return False


def main():
    runs, chance, keys = [], random.Random(1), []

    def steps(window, typist):
        window.push_handlers(on_key_press=lambda *_: keys.append(1) and None)
        for number in range(RUNS):  # hints lead to a different part of the level for each
            run = follow_hints(play("chase", seed=number // 25), 1 + number % 25)
            enough, pressed = run.moves + MOVES, len(keys)
            window.app.play(run)
            window.app.top.live.clock.start()
            while run.history.made < enough and run.status == "playing":
                press(typist, chance.choice("wasd"), chance.uniform(0, 0.03))
                pressed += 1
                while len(keys) < pressed:
                    yield 0.005
                typist.stdout.readline()
            runs.append(run)

    busy = [sys.executable, "-c", "while True: pass"]
    load = [
        subprocess.Popen(busy) for _ in range(int(os.environ.get("SEEDCADE_LOAD", os.cpu_count())))
    ]
    try:
        with_real_keys(steps)
    finally:
        for process in load:
            process.kill()
            process.wait()
    beside = f"{len(keys)} keys; load average {os.getloadavg()[0]:.1f}"
    figure("Runs that verify", sum(map(verifies, runs)), at_least=RUNS, baseline=beside)
