"""`python -m tests.golden.record_tactics` records League Tactics' campaigns, won and lost.

Once the mode is released, they are never recorded again.
"""

import json

from game.codes.share_codes import share_code
from tests.golden.record import GOLDEN
from tests.playing import follow_hints, play

FILE = GOLDEN / "league_tactics.json"


def recorded(seed, battles, move):
    run = play("league", f"choose {seed % 4}", seed=seed, mode="tactics", battles=battles)
    while run.status == "playing":
        follow_hints(run, 1) if move == "auto" else run.play(move)
    moves = "; ".join(entry.move for entry in run.history.log)
    return {"code": share_code(run.start), "moves": moves, "end": run.hash}


if __name__ == "__main__":
    cases = [recorded(seed, 5, "auto") for seed in range(4)]
    cases += [recorded(seed, 1, "end" if seed else "auto") for seed in range(8)]
    FILE.write_text(json.dumps(cases, indent=1) + "\n")
