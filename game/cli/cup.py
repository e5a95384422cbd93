"""`seedcade cup`: a cup's code, and the share codes of its rounds."""

import argparse
import json

from components.faults import BadInput, quoted
from game.catalog import find_game
from game.cli.start_arguments import parse_date
from game.codes.share_codes import share_code
from game.cup.cups import Cup, daily_cup, find_cup
from game.cup.finding import find_cup_result, text_of_source
from game.cup.scoring import par_text
from game.opening import find_codes
from game.start.seeds import parse_seed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--seed", metavar="S", help="a number, or any text; drawn if left out")
    add("--daily", nargs="?", const="", metavar="DATE", help="the cup of a UTC date, or of today")
    add("--from", dest="source", metavar="CODE", help="a cup's code, or a message with its result")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(chosen: argparse.Namespace) -> int:
    cup = _open(chosen)
    codes = [share_code(cup.start(number)) for number in range(len(cup.rounds))]
    if chosen.json:
        pars = [{"measure": round.measure, "par": round.par} for round in cup.rounds]
        print(
            json.dumps(
                {"code": cup.code, "rounds": codes, "generator": cup.generator, "pars": pars}
            )
        )
        return 0
    print(f"{cup.title}: {cup.code}")
    for number, (round, code) in enumerate(zip(cup.rounds, codes, strict=True), start=1):
        print(
            f"{number}  {find_game(round.game).title:8} {code:30} {round.goal}: {par_text(round)}"
        )
    return 0


def _open(chosen: argparse.Namespace) -> Cup:
    if chosen.daily is not None:
        return daily_cup(parse_date(chosen.daily))
    if chosen.source is None:
        if chosen.seed and (any(find_codes(chosen.seed)) or find_cup(chosen.seed)):
            raise BadInput("That seed looks like a code. --from opens a cup's code.")
        return Cup(parse_seed(chosen.seed or ""))
    text = text_of_source(chosen.source)
    if result := find_cup_result(text):
        return result[0]
    if cup := find_cup(text):
        return cup
    raise BadInput(f"There is no cup's code in {quoted(chosen.source, 200)}.")
