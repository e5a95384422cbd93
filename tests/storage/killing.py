"""Killing the app in the middle of play. Run as a module, this is the process to be killed."""

import contextlib
import json
import os
import random
import sqlite3
import subprocess
import sys
import time
from typing import NamedTuple

from game.storage.save_format import decode_save
from game.ui.app import App
from game.ui.playing.host import NoWindow
from tests.playing import PROJECT, play


class Outcome(NamedTuple):
    seconds_behind: float  # the age of the oldest move that no save holds
    scores: int


def kill_once(home, seconds, game=1):
    """Kill it `seconds` into this game. Fails unless every save opens and the scores are whole."""
    command = [sys.executable, "-m", "tests.storage.killing"]
    environment = os.environ | {"SEEDCADE_HOME": str(home)}
    with subprocess.Popen(command, cwd=PROJECT, env=environment, stdout=subprocess.PIPE) as victim:
        lines = [victim.stdout.readline()]
        while len({json.loads(line)[0] for line in lines}) < game:
            lines.append(victim.stdout.readline())
        time.sleep(seconds)
        assert victim.poll() is None
        victim.kill()
        killed_at = time.time()
        played = [json.loads(line) for line in [*lines, *victim.stdout] if line.endswith(b"\n")]
    saved = {run.id: run.moves for run in map(decode_save, _saves(home))}
    latest = [(moves, at) for run, moves, at in played if run == played[-1][0]]
    unsaved = [at for moves, at in latest if moves > saved.get(played[-1][0], 0)]
    home.mkdir(exist_ok=True)  # a kill may come before anything is written
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        has_table = database.execute("PRAGMA user_version").fetchone()[0]
        scores = database.execute("SELECT count(*) FROM scores").fetchone()[0] if has_table else 0
    return Outcome(killed_at - min(unsaved, default=killed_at), scores)


def _saves(home):
    return [file.read_bytes() for file in home.glob("saves/**/*.json")]


def play_for_ever():
    """Small games that end soon, and longer ones, so that saves and scores are both written."""
    app = App(NoWindow())
    app.begin(None)
    for size in (3, 3, 3, 4, 3, 8):
        app.play(play("2048", seed=random.getrandbits(30), size=size))
        live = app.top.live
        while live.run.status == "playing":
            if not live.play(random.choice(["up", "down", "left", "right"])).refusal:
                print(json.dumps([live.run.id, live.run.moves, time.time()]), flush=True)
            live.tick()
            time.sleep(0.003)


if __name__ == "__main__":
    play_for_ever()
