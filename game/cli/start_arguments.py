"""START: the arguments that choose a game and its world."""

import argparse
import datetime
import os
import sys

from msgspec import structs

from components.faults import BadInput, quoted
from game.catalog import GAMES, find_game
from game.codes.challenge_codes import Claim
from game.cup.cups import find_cup
from game.dailies import daily_start, today
from game.opening import Found, find_code, find_codes, open_board, open_found, read_source
from game.playthrough import Playthrough
from game.start import Start, new_start
from game.start.seeds import parse_seed, seed_note


def add_start(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the start").add_argument
    add("game", nargs="?", metavar="GAME", help=", ".join(game.name for game in GAMES))
    add("--seed", metavar="S", help="a number, or any text; drawn if left out")
    add("--daily", nargs="?", const="", metavar="DATE", help="the world of a UTC date, or of today")
    add("--board", metavar="FILE", help="a layout to play")
    add("--generator", metavar="N", help="make the world as an earlier release did, with 1")
    add("-o", dest="options", action="append", default=[], metavar="KEY=VALUE", help="an option")
    add("--from", dest="source", metavar="CODE|FILE", help="a share code, a challenge or a save")


def open_start(chosen: argparse.Namespace) -> Playthrough:
    return open_with_claim(chosen)[0]


def open_with_claim(chosen: argparse.Namespace) -> tuple[Playthrough, Claim | None]:
    """The run that the arguments open, and the challenge if --from or --seed gives one."""
    given = chosen.source or chosen.seed or ""
    if not (os.path.exists(given) or any(find_codes(given))) and find_cup(given):
        raise BadInput(
            "That is a cup's code. `play --from` opens it, and `cup --from` lists its rounds."
        )
    if chosen.generator is not None and (chosen.source is not None or find_code(chosen.seed or "")):
        raise BadInput("A code or a save names its own generator: leave out --generator.")
    if chosen.source is not None:
        others = (chosen.seed, chosen.daily, chosen.board)
        if chosen.options or others != (None, None, None):
            raise BadInput(
                "--from fixes the whole start: leave out --seed, --daily, --board and -o."
            )
        return _open_found(read_source(chosen.source), "--from", chosen.game)
    if found := find_code(chosen.seed or ""):
        if chosen.options or (chosen.daily, chosen.board) != (None, None):
            raise BadInput(
                "--seed holds a code, which fixes the whole start: leave out --daily, --board "
                "and -o."
            )
        return _open_found(found, "--seed", chosen.game)
    return _open_game(chosen), None


def _open_game(chosen: argparse.Namespace) -> Playthrough:
    if chosen.game is None:
        names = ", ".join(game.name for game in GAMES)
        raise BadInput(f"Name a game ({names}), or give --from a code or a save.")
    game, options = find_game(chosen.game), dict(map(_option, chosen.options))
    if chosen.daily is not None:
        return Playthrough(_by_generator(daily_start(game, _date(chosen), options), chosen))
    if note := seed_note(chosen.seed or ""):
        print(f"seedcade: {note}", file=sys.stderr)
    start = _by_generator(new_start(game, parse_seed(chosen.seed or ""), options), chosen)
    return Playthrough(start) if chosen.board is None else open_board(start, chosen.board)


def _by_generator(start: Start, chosen: argparse.Namespace) -> Start:
    """The start as made by the generator that --generator names, if it names one."""
    if chosen.generator is None:
        return start
    newest = structs.replace(start, generator=start.game.rules.generator).generator
    known = [str(number) for number in range(1, newest + 1)]
    if chosen.generator.strip() not in known:
        given = quoted(chosen.generator)
        raise BadInput(
            f"--generator must be {' or '.join(known)} for this game and mode, not {given}."
        )
    return structs.replace(start, generator=int(chosen.generator))


def _open_found(found: Found, flag: str, game: str | None) -> tuple[Playthrough, Claim | None]:
    run = open_found(found)
    if game and find_game(game) != run.game:
        raise BadInput(f"{flag} holds a game of {run.game.name}, not of {find_game(game).name}.")
    return run, found if isinstance(found, Claim) else None


def _date(chosen: argparse.Namespace) -> datetime.date:
    if chosen.seed is not None or chosen.board is not None:
        raise BadInput("--daily chooses the world: leave out --seed and --board.")
    return parse_date(chosen.daily)


def parse_date(text: str) -> datetime.date:
    """The date that --daily names, or today if it names none."""
    try:
        return datetime.date.fromisoformat(text) if text else today()
    except ValueError:
        raise BadInput(f"--daily takes a date as YYYY-MM-DD, not {quoted(text)}.") from None


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadInput(f"-o takes KEY=VALUE, not {quoted(text)}.")
    return name.strip().lower(), value
