"""`python -m tests.dungeon.expedition.golden` pins these modes. Once released, never again."""

import json

from tests.dungeon.playing import dungeon
from tests.golden.record import GOLDEN
from tests.playing import follow_hints

RUNS = GOLDEN / "dungeon.expeditions.json"
OPTIONS = [
    {"mode": "dash"},
    {"mode": "expedition", "explorer": "tinker"},
    {"mode": "expedition", "explorer": "monk", "peril": 5, "level": 6},
]


def recorded_levels():
    return {
        str(seed): " ".join(
            dungeon(None, seed=seed, generator=1, mode="expedition", level=n).hash[:8]
            for n in range(1, 11)
        )
        for seed in (1, 2**63 - 1)
    }


def replayed(case):
    return dungeon(None, case["moves"], generator=1, **case["options"])


if __name__ == "__main__":
    runs = []
    for options in OPTIONS:
        run = follow_hints(dungeon(None, generator=1, **options), 1500)
        moves = ";".join(entry.move for entry in run.history.log)
        runs.append({"options": options, "moves": moves, "end": run.hash})
    RUNS.write_text(json.dumps({"levels": recorded_levels(), "runs": runs}, indent=1) + "\n")
