"""`python -m tests.golden.record_home` made `home/`: settings, and a score for every game.

It is kept to show how. A new format gets a new folder, and this one is never recorded again.
"""

import os

import msgspec

from game.catalog import GAMES
from game.storage import scores
from game.storage.settings import Settings, store_changes
from tests.golden.record import GOLDEN
from tests.playing import follow_hints, play

SETTINGS = Settings(1, 35, True, "light", True, 125, True, {"up": ("z", "up")}, "Zo\u00eb")

if __name__ == "__main__":
    os.environ["SEEDCADE_HOME"] = str(GOLDEN / "home")
    store_changes(SETTINGS, {})
    for game in GAMES:
        scores.record(scores.row_of(follow_hints(play(game.name), 30), "\u4e16\u754c"))
    rows = [row for game in GAMES for row in scores.rows(game.name)]
    (GOLDEN / "home" / "rows.json").write_bytes(msgspec.json.format(msgspec.json.encode(rows)))
