"""Prints the ms from key to frame of a bare arcade window, which redraws at once on a key."""

import json
import random
import subprocess
import sys
import time

import arcade

KEYS, NEVER = 200, 86_400


def measure():
    window = arcade.Window(1280, 720, antialiasing=False, update_rate=NEVER, draw_rate=NEVER)
    command = [sys.executable, "-m", "tests.benchmarks.typist"]
    typist = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    latencies, chance = [], random.Random(1)

    def press(*_):
        print(chance.uniform(0.06, 0.2), "a", file=typist.stdin, flush=True)

    def on_key_press(*_):
        window.clear((40, 30, 60))
        window.flip()
        window.ctx.finish()
        latencies.append(1000 * (time.monotonic() - float(typist.stdout.readline())))
        if len(latencies) < KEYS:
            press()
        else:
            arcade.exit()

    window.push_handlers(on_key_press)
    window.activate()
    arcade.schedule_once(press, 0.5)
    arcade.run()
    typist.communicate()
    return latencies


if __name__ == "__main__":
    print(json.dumps(measure()))
