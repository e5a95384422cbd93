"""`python -m tests.golden.record GAME` records a new game's golden files.

Those of a released game are never recorded again: they are what holds old codes and saves open.
"""

import json
import sys
from pathlib import Path

from game.catalog import find_game
from game.codes.share_codes import share_code
from game.playthrough import Playthrough
from game.storage.save_format import encode_save
from tests.contract import lines_of, runs, sample_of

GOLDEN = Path(__file__).parent


def record(game):
    sample = sample_of(game)
    cases = [
        {
            "code": share_code(run.start),
            "start": Playthrough(run.start).hash,
            "moves": "; ".join(lines_of(run)),
            "end": run.hash,
        }
        for seed in (1, 2**63 - 1)
        for run in runs(game, sample, 40, seed)
    ]
    (GOLDEN / f"{game.package}.json").write_text(json.dumps(cases, indent=1) + "\n")
    (GOLDEN / f"{game.package}.save.json").write_bytes(encode_save(next(runs(game, sample, 3))))


if __name__ == "__main__":
    record(find_game(sys.argv[1]))
