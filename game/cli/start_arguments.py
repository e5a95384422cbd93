"""START: the arguments that choose a game and its world."""

import argparse
import datetime
import sys

from components.faults import BadInput
from game.catalog import GAMES, find_game
from game.codes import is_code_shaped
from game.opening import open_board, open_source
from game.playthrough import Playthrough
from game.seeds import daily_seed, parse_seed, today
from game.start import new_start
from levels.text import quoted


def add_start(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the start").add_argument
    add("game", nargs="?", metavar="GAME", help=", ".join(game.name for game in GAMES))
    add("--seed", metavar="S", help="a number, or any text; drawn if left out")
    add("--daily", nargs="?", const="", metavar="DATE", help="the world of a UTC date, or of today")
    add("--board", metavar="FILE", help="a layout to play")
    add("-o", dest="options", action="append", default=[], metavar="KEY=VALUE", help="an option")
    add("--from", dest="source", metavar="CODE|FILE", help="a share code, a challenge or a save")


def open_start(chosen: argparse.Namespace) -> Playthrough:
    if chosen.source is not None:
        return _open_from(chosen)
    if chosen.game is None:
        names = ", ".join(game.name for game in GAMES)
        raise BadInput(f"Name a game ({names}), or give --from a code or a save.")
    start = new_start(find_game(chosen.game), _seed(chosen), dict(map(_option, chosen.options)))
    return Playthrough(start) if chosen.board is None else open_board(start, chosen.board)


def _open_from(chosen: argparse.Namespace) -> Playthrough:
    if chosen.options or (chosen.seed, chosen.daily, chosen.board) != (None, None, None):
        raise BadInput("--from fixes the whole start: leave out --seed, --daily, --board and -o.")
    run = open_source(chosen.source)
    if chosen.game and find_game(chosen.game) != run.game:
        raise BadInput(f"--from holds a game of {run.game.name}, not of {chosen.game}.")
    return run


def _seed(chosen: argparse.Namespace) -> int:
    if chosen.daily is None:
        if chosen.seed and is_code_shaped(chosen.seed):
            print("seedcade: That seed looks like a code. --from opens a code.", file=sys.stderr)
        return parse_seed(chosen.seed or "")
    if chosen.seed is not None or chosen.board is not None:
        raise BadInput("--daily chooses the world: leave out --seed and --board.")
    try:
        return daily_seed(datetime.date.fromisoformat(chosen.daily) if chosen.daily else today())
    except ValueError:
        raise BadInput(f"--daily takes a date as YYYY-MM-DD, not {quoted(chosen.daily)}.") from None


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadInput(f"-o takes KEY=VALUE, not {quoted(text)}.")
    return name.strip().lower(), value
