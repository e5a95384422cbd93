"""Playing in a test: in this process, or through the command line."""

import json
import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from game.catalog import find_game
from game.playthrough import Playthrough
from game.start import new_start

PROJECT = Path(__file__).parent.parent
SEEDCADE = (sys.executable, "-m", "game")


def play(game, moves="", *, seed=1, board=None, **options):
    """Every one of `moves` has to be accepted. A `board` may be indented."""
    if isinstance(board, str):
        board = dedent(board).strip("\n").encode()
    run = Playthrough(new_start(find_game(game), seed, options, board))
    for move in filter(str.strip, moves.split(";")):
        refusal = run.play(move).refusal
        assert not refusal, f"{move}: {refusal}"
    return run


def follow_hints(run, moves):
    for _ in range(moves):
        if run.status == "playing":
            refusal = run.play("auto").refusal
            assert not refusal, f"hint {run.moves + 1}: {refusal}"
    return run


def swipe_to_the_end(run):
    while run.status == "playing":
        for move in ("left", "down", "right", "up"):
            run.play(move)
    return run


def seedcade(*arguments, input="", **environment):
    return subprocess.run(
        [*SEEDCADE, *map(str, arguments)],
        input=input,
        capture_output=True,
        encoding="utf-8",
        cwd=PROJECT,
        env=os.environ | environment,
        timeout=300,
    )


def state(*arguments, **options):
    done = seedcade(*arguments, "--json", **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def complaint(*arguments, status=2, **options):
    """The error of a command that has to fail plainly."""
    done = seedcade(*arguments, **options)
    assert done.returncode == status, done.stderr
    assert 1 <= len(done.stderr.splitlines()) <= 2 and "Traceback" not in done.stderr
    return done.stderr
