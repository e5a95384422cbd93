"""`seedcade keys`: the dungeon, from the keystrokes of its menu and its play."""

import argparse
import re

from components.faults import BadInput, quoted
from game.catalog import find_game
from game.cli.play_arguments import add_output
from game.cli.state import Report
from game.playthrough import Playthrough
from game.start import new_start
from game.start.seeds import parse_seed
from game.storage.save_format import encode_save
from game.storage.saves import Slot

_MOVES = {"w": "up", "a": "left", "s": "down", "d": "right", ".": "wait", " ": "wait"}
_SEED = r"-?[0-9]+|[0-9]{1,3}(?:[,_ ][0-9]{3})+|"
_SITTING = re.compile(
    rf" *(?:n(?P<seed>{_SEED})s|l)(?P<steps>[wasd. ]*)(?P<saved>:q *(?:q *$)?)?",
    re.IGNORECASE | re.ASCII,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("keys", metavar="STRING", help="N<seed>S or L, then WASD, and :Q to save")
    add_output(parser)


def run(chosen: argparse.Namespace) -> int:
    for sitting in _sittings(chosen.keys.strip("\r\n")):
        report = _play(sitting, chosen.reveal)
    if chosen.json:
        report.print_json()
    else:
        report.print_text()
    return 0


def _sittings(keys: str) -> list[re.Match[str]]:
    """Split the keys into sittings, each from N or L to :Q. Bad keys fail before any play."""
    found: list[re.Match[str]] = []
    at = 0
    while not found or at < len(keys):
        in_menu = not found or found[-1]["saved"]
        if not (in_menu and (sitting := _SITTING.match(keys, at))):
            expected = "N, a seed in digits and S, or L" if in_menu else "W, A, S, D or :Q"
            raise BadInput(f"At key {at + 1}, expected {expected}, and found {quoted(keys[at:])}.")
        parse_seed(sitting["seed"] or "")
        found.append(sitting)
        at = sitting.end()
    return found


def _play(sitting: re.Match[str], reveal: bool) -> Report:
    slot = Slot(find_game("dungeon"))
    if sitting["seed"] is None:
        run = slot.load()
    else:
        run = Playthrough(new_start(slot.game, parse_seed(sitting["seed"])))
    report = Report(run, reveal, is_recorded=sitting["seed"] is None or bool(sitting["saved"]))
    for key in sitting["steps"].lower():
        report.play(_MOVES[key])
    if sitting["saved"]:
        slot.store(encode_save(report.run))
    return report
