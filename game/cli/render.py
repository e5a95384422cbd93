"""`seedcade render`: the window's picture of a game, with no display."""

import argparse
import io
import re

from components.faults import BadInput
from game.cli.play_arguments import add_play, play_moves, write_save
from game.cli.start_arguments import add_start, open_start
from game.cli.state import Report
from game.storage.files import write_file
from game.ui.still import draw_still
from levels.text import quoted

SMALLEST_SIDE, LARGEST_SIDE = 64, 4096


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_start(parser)
    add_play(parser)
    parser.add_argument("--out", required=True, metavar="FILE", help="a .png to write")
    parser.add_argument("--size", default="1280x720", metavar="WxH", help="in pixels (1280x720)")


def run(chosen: argparse.Namespace) -> int:
    size = _parse_size(chosen.size)
    if not chosen.out.lower().endswith(".png"):
        raise BadInput(f"--out must end in .png, and {quoted(chosen.out)} does not.")
    report = Report(open_start(chosen), chosen.reveal)
    play_moves(report, chosen)
    write_save(report, chosen)
    picture = io.BytesIO()
    draw_still(report.run, size, chosen.reveal, report.last).save(picture, "png")
    write_file(chosen.out, picture.getvalue())
    if chosen.json and not chosen.trace:
        report.print_json()
    return 0


def _parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,9})[x\u00d7]([0-9]{1,9})", text.strip().lower())
    if not match or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in match.groups()):
        raise BadInput(
            f"--size takes WxH, each from {SMALLEST_SIDE} to {LARGEST_SIDE}, not {quoted(text)}."
        )
    return int(match[1]), int(match[2])
