"""`python -m tests.dungeon.expedition.golden N` pins a generator. Once released, never again."""

import json
import sys

from levels.dungeon.expedition2.content import WARDENS
from tests.dungeon.playing import dungeon
from tests.golden.record import GOLDEN
from tests.playing import follow_hints

RUNS = {1: GOLDEN / "dungeon.expeditions.json", 2: GOLDEN / "dungeon.expeditions2.json"}
OPTIONS = [
    {"mode": "dash"},
    {"mode": "expedition", "explorer": "tinker"},
    {"mode": "expedition", "explorer": "monk", "peril": 5, "level": 6},
]


def recorded_levels(generator):
    return {
        str(seed): " ".join(
            dungeon(None, seed=seed, generator=generator, mode="expedition", level=n).hash[:8]
            for n in range(1, 11)
        )
        for seed in (1, 2**63 - 1)
    }


def replayed(case, generator):
    return dungeon(None, case["moves"], generator=generator, **case["options"])


if __name__ == "__main__":
    generator, runs = int(sys.argv[1]), []
    duels = [{"mode": "dash", "warden": name, "peril": 0} for name in WARDENS if generator > 1]
    for options in OPTIONS + duels:
        run = follow_hints(dungeon(None, generator=generator, **options), 1500)
        moves = ";".join(entry.move for entry in run.history.log)
        runs.append({"options": options, "moves": moves, "end": run.hash})
    RUNS[generator].write_text(
        json.dumps({"levels": recorded_levels(generator), "runs": runs}, indent=1) + "\n"
    )
