"""`python -m tests.golden.record_cups` recorded the second generator of cups. Never again."""

import datetime
import json

from game.codes.share_codes import share_code
from game.cup.cups import Cup, cup_of_games, daily_cup
from game.cup.generator2.kinds import KINDS
from game.cup.rounds import Round
from game.playthrough import Playthrough
from tests.golden.record import GOLDEN

FILE = GOLDEN / "cups2.json"


def facts_of(round):
    return {
        "code": share_code(round.start),
        "hash": Playthrough(round.start).hash,
        "par": round.par,
    }


def lists():
    """The kinds and seeds of a week's dailies and of some other cups, by their codes."""
    week = [daily_cup(datetime.date(2027, 1, 11 + day)) for day in range(7)]
    cups = [*week, Cup(0, 2), Cup(2**63 - 1, 2), cup_of_games(7, ["mines", "2048", "hedge"])]
    return {cup.code: " ".join(f"{r.kind}:{r.seed}" for r in cup.rounds) for cup in cups}


if __name__ == "__main__":
    kinds = {kind.name: facts_of(Round(*kind, 1, 2)) for kind in KINDS}
    FILE.write_text(json.dumps({"cups": lists(), "kinds": kinds}, indent=1) + "\n")
