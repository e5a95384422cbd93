"""`python -m tests.golden.record_board_modes` records whole runs of the board games' later modes.

Once a mode is released, its runs are never recorded again.
"""

import json

from game.codes.share_codes import share_code
from tests.contract import lines_of
from tests.golden.record import GOLDEN
from tests.playing import follow_hints, play

FILE = GOLDEN / "board_modes.json"
MODES = (
    ("2048", {"goal": 128}),
    ("gems", {"mode": "climb"}),
    ("gems", {"level": 40}),
    ("memory", {"dog": "touch", "opponent": "merry"}),
    ("memory", {"rows": 4, "columns": 6, "dog": "off", "turns": "keep", "opponent": "sober"}),
    ("gems", {"mode": "blitz"}),
)

if __name__ == "__main__":
    runs = (follow_hints(play(game, seed=2, **options), 400) for game, options in MODES)
    cases = [
        {"code": share_code(run.start), "moves": "; ".join(lines_of(run)), "end": run.hash}
        for run in runs
    ]
    FILE.write_text(json.dumps(cases, indent=1) + "\n")
