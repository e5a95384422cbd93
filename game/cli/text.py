"""`seedcade text`: any game, with no window."""

import argparse
import contextlib
import sys

from game.cli.play_arguments import add_play, play_moves, write_save
from game.cli.start_arguments import add_start, open_start
from game.cli.state import Report

_KEYS = {"w": "up", "a": "left", "s": "down", "d": "right"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_start(parser)
    add_play(parser)


def run(chosen: argparse.Namespace) -> int:
    report = Report(open_start(chosen), chosen.reveal)
    scripted = chosen.moves or chosen.moves_file is not None or chosen.json or chosen.trace
    try:
        play_moves(report, chosen)
        if chosen.json and not chosen.trace:
            report.print_json()
        elif not chosen.trace:
            report.print_text()
        if not scripted and sys.stdin and sys.stdin.isatty():
            _prompt(report)
    except (KeyboardInterrupt, BrokenPipeError):
        write_save(report, chosen)
        raise
    write_save(report, chosen)
    return 0


def _prompt(report: Report) -> None:
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401  (importing it gives `input` history and line editing)
    print("Type a move, or hint, auto, undo, redo or quit.")
    while True:
        try:
            line = input("> ").strip()
        except EOFError:
            print()
            return
        if line.lower() in ("q", "quit"):
            return
        if line:
            report.refused = []
            result = report.play(line if report.run.rules.parser else _KEYS.get(line, line))
            report.print_text()
            if any(said.id == "quit" for said in result.said):
                return
