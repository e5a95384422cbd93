"""`seedcade cup`: a cup's code, and the share codes of its rounds."""

import argparse
import json

from components.faults import BadInput, quoted
from game.catalog import find_game
from game.cli.start_arguments import parse_date
from game.codes.share_codes import share_code
from game.cup.cups import GENERATORS, Cup, cup_of_games, daily_cup, find_cup
from game.cup.finding import find_cup_result, text_of_source
from game.cup.scoring import par_text
from game.opening import find_codes
from game.start.seeds import parse_seed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--seed", metavar="S", help="a number, or any text; drawn if left out")
    add("--daily", nargs="?", const="", metavar="DATE", help="the cup of a UTC date, or of today")
    add("--from", dest="source", metavar="CODE", help="a cup's code, or a message with its result")
    add = parser.add_argument
    add("--games", metavar="LIST", help="make the cup from these, as in mines,2048,hedge")
    add("--generator", type=int, choices=GENERATORS, help="of cups; the newest if left out")
    add("--json", action="store_true", help="print one JSON object")


def run(chosen: argparse.Namespace) -> int:
    cup = _open(chosen)
    codes = [share_code(cup.start(number)) for number in range(len(cup.rounds))]
    if chosen.json:
        pars = [{"kind": r.kind, "measure": r.measure, "par": r.par} for r in cup.rounds]
        fields = {"code": cup.code, "rounds": codes, "generator": cup.generator, "pars": pars}
        print(json.dumps(fields))
        return 0
    print(f"{cup.title}: {cup.code}  {cup.character}".rstrip())
    for number, (round, code) in enumerate(zip(cup.rounds, codes, strict=True), start=1):
        print(f"{number}  {find_game(round.game).title:8} {round.goal}: {par_text(round)}")
        print(f"   {code}")
    return 0


def _open(chosen: argparse.Namespace) -> Cup:
    if chosen.daily is None and chosen.source is None:
        return _make(chosen)
    if chosen.games is not None or chosen.generator:
        raise BadInput("--games and --generator go with --seed. A daily or a code has its own.")
    if chosen.daily is not None:
        return daily_cup(parse_date(chosen.daily))
    text = text_of_source(chosen.source)
    if result := find_cup_result(text):
        return result[0]
    if cup := find_cup(text):
        return cup
    raise BadInput(f"There is no cup's code in {quoted(chosen.source, 200)}.")


def _make(chosen: argparse.Namespace) -> Cup:
    if chosen.seed and (any(find_codes(chosen.seed)) or find_cup(chosen.seed)):
        raise BadInput("That seed looks like a code. --from opens a cup's code.")
    seed = parse_seed(chosen.seed or "")
    if chosen.games is None:
        return Cup(seed, chosen.generator or GENERATORS[-1])
    if chosen.generator == 1:
        raise BadInput("The first generator's cups have fixed games: leave out --games.")
    return cup_of_games(seed, chosen.games.replace(",", " ").split())
