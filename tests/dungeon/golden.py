"""`python -m tests.dungeon.golden` pins the levels. Once released, they are never pinned again."""

import json

from tests.dungeon.playing import dungeon
from tests.golden.record import GOLDEN

LEVELS = GOLDEN / "dungeon.levels.json"
SEEDS = (*range(23), 2**32 + 1, 2**63 - 1)


def level_hashes():
    return {
        str(seed): " ".join(dungeon(None, seed=seed, level=n).hash[:8] for n in range(1, 11))
        for seed in SEEDS
    }


if __name__ == "__main__":
    LEVELS.write_text(json.dumps(level_hashes(), indent=1) + "\n")
