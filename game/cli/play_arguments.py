"""PLAY: the arguments that give moves, and say what to print and keep."""

import argparse
import re
import sys
from collections.abc import Iterator

from components.faults import BadInput
from game.cli.state import Report
from game.opening import in_file
from game.storage.files import read_file, require_place, write_file
from game.storage.save_format import encode_save
from levels.text_files import decode

_LONGEST_LINE = 1 << 20
_BETWEEN_MOVES = re.compile(r"[;\r\n]")


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the final state as JSON")
    parser.add_argument("--reveal", action="store_true", help="show what is hidden")


def add_play(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--moves", action="append", default=[], metavar='"A; B"', help="moves, in order")
    add("--moves-file", metavar="FILE", help="moves; - reads standard input as it arrives")
    add("--save", metavar="FILE", help="write a save at the end")
    add("--trace", action="store_true", help="print the state at the start and after every move")
    add_output(parser)


def play_moves(report: Report, chosen: argparse.Namespace) -> None:
    if chosen.save is not None:
        require_place(chosen.save)  # before a game is played that could not be kept
    lines = _lines(chosen)
    if chosen.trace:
        report.print_json()
    for line in lines:
        if line.strip():
            report.play(line)
            if chosen.trace:
                report.print_json()
                report.refused = []


def write_save(report: Report, chosen: argparse.Namespace) -> None:
    if chosen.save is not None:
        write_file(chosen.save, encode_save(report.run))


def _lines(chosen: argparse.Namespace) -> Iterator[str]:
    """The moves that --moves and --moves-file give. A bad file is refused before any output."""
    lines = _BETWEEN_MOVES.split(";".join(chosen.moves))
    if chosen.moves_file == "-":
        return _then_standard_input(lines)
    if chosen.moves_file is not None:
        data = read_file(chosen.moves_file)
        try:
            lines += _BETWEEN_MOVES.split(decode(data))
        except BadInput as error:
            raise in_file(chosen.moves_file, error) from None
    return iter(lines)


def _then_standard_input(lines: list[str]) -> Iterator[str]:
    yield from lines
    while line := sys.stdin.buffer.readline(_LONGEST_LINE):
        yield from _BETWEEN_MOVES.split(line.decode("utf-8-sig", errors="replace"))
