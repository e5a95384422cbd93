"""`python -m tests.gems.record_lines` finds a three-star line for each new puzzle, on seed 1.

It follows the hints, now and then straying at random, until a run wins three stars.
"""

import json
import random
from pathlib import Path

from components.gems import PUZZLES
from tests.gems.boards import brute_force_moves, tokens
from tests.playing import play

LINES = Path(__file__).parent / "winning_lines.json"


def three_star_line(level):
    chance = random.Random(level)
    for attempt in range(100):
        run = play("gems", level=level)
        while run.status == "playing" and run.scene().detail.quest.stars == 3:
            strays = chance.random() < min(0.4, attempt / 20)
            run.play(chance.choice(brute_force_moves(tokens(run.scene()))) if strays else "auto")
        if run.scene().facts["stars"] == 3:
            return "; ".join(entry.move for entry in run.history.log)
    raise SystemExit(f"No run of puzzle {level} won three stars.")


if __name__ == "__main__":
    kept = json.loads(LINES.read_text())
    lines = {n: kept.get(str(n)) or three_star_line(n) for n in range(1, PUZZLES + 1)}
    LINES.write_text(json.dumps(lines, indent=1) + "\n")
