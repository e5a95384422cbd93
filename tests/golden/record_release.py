"""`python -m tests.golden.record_release` made `endings/`, at commit 0a895ab.

It is kept to show how. A later release gets files of its own, and these are never recorded again.
"""

import json
import random
import re
from pathlib import Path

from game.challenges import challenge_code
from game.codes.share_codes import share_code
from game.storage.save_format import encode_save
from tests.contract import lines_of
from tests.playing import follow_hints, play

GOLDEN = Path(__file__).parent
STEPS = ("up", "down", "left", "right")


def at_random(run, moves, hints_first=0):
    chance = random.Random(run.start.seed)
    follow_hints(run, hints_first)
    for _ in range(6000):
        if run.status == "playing":
            run.play(chance.choice(moves))
    return run


def cells(verb, width, height, *after):
    places = [f"{verb} {x} {y}" for x in range(width) for y in range(height)]
    return [f"{place} {word}" for place in places for word in after] or places


def flagging(run):
    rows = run.scene(reveal=True).board
    for move in cells("flag", len(rows[0]), len(rows)):
        _, x, y = move.split()
        if rows[int(y)][int(x)] == "*":
            run.play(move)
    return run


def finished_runs():
    swaps, small = cells("swap", 8, 8, "right", "down"), {"width": 20, "height": 15}
    for seed in range(1, 40):
        yield at_random(play("dungeon", seed=seed, level=1 + seed % 10, **small), STEPS)
        yield at_random(play("mines", seed=seed), cells("open", 9, 9), 1)
        yield at_random(play("mines", seed=seed), cells("chord", 9, 9) * 4 + cells("flag", 9, 9), 1)
    for row in ("@xxx", "@rrrr", "@r.", "@...A", "@...S", "@...W"):
        moves = ("right",) * 5 + ("wait",)
        yield at_random(play("dungeon", board=row), moves)
    for seed in range(1, 6):
        yield follow_hints(play("dungeon", seed=seed, level=9, fog="off", **small), 900)
        yield follow_hints(play("mines", seed=seed), 200)
        yield flagging(play("mines", "auto", seed=seed))
        yield at_random(play("2048", seed=seed), STEPS)
        yield at_random(play("gems", seed=seed, colours=8), swaps)
        yield follow_hints(play("league", seed=seed), 300)
        yield at_random(play("league", seed=seed), STEPS)
        yield follow_hints(play("memory", seed=seed), 200)
        for options in ({"players": 2}, {"opponent": "sober"}):
            yield at_random(play("memory", seed=seed, **options), cells("flip", 6, 6))
    for level in range(1, 21):
        yield follow_hints(play("gems", mode="puzzle", level=level), 100)
        yield at_random(play("gems", mode="puzzle", level=level), swaps)
    yield at_random(play("2048", seed=1), STEPS, hints_first=1100)
    yield follow_hints(play("adventure", seed=1), 900)
    yield follow_hints(play("league", board=b"2 2\nLV\nDW\n2\nK 0 0\nW 0 1\n1\nR_\n0\n"), 9)


def record_endings():
    """One run for each game, result and form of words."""
    kinds = {}
    for run in finished_runs():
        if run.status != "playing":
            kinds.setdefault((run.game.package, run.status, re.sub(r"[\d,]+", "", run.cause)), run)
    cases = {}
    (GOLDEN / "endings").mkdir(exist_ok=True)
    for (package, status, _), run in kinds.items():
        board = run.start.board
        cases.setdefault(package, []).append(
            {"status": status, "score": run.score, "hash": run.hash, "cause": run.cause}
            | (
                {"seed": run.start.seed, "board": board.decode(), "moves": lines_of(run)}
                if board
                else {"code": share_code(run.start), "challenge": challenge_code(run)}
            )
        )
        if not (save := GOLDEN / "endings" / f"{package}.{status}.save.json").exists():
            save.write_bytes(encode_save(run))
    for package, runs in cases.items():
        lines = ",\n".join(map(json.dumps, runs))
        (GOLDEN / "endings" / f"{package}.json").write_text(f"[\n{lines}\n]\n")


if __name__ == "__main__":
    record_endings()
