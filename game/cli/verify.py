"""`seedcade verify`: replay a run, and check the result that it claims."""

import argparse
import sys
from collections import deque

from game.cli.state import Report
from game.opening import open_claim
from game.playthrough import Playthrough, Result
from game.replays.files import write_replay
from game.results import result_text
from game.storage.files import write_file
from game.verifying import Disagreement, replay


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="CODE|FILE", help="a challenge, a save or a replay file")
    parser.add_argument("--json", action="store_true", help="print the state that it reached")
    parser.add_argument("--export", metavar="FILE", help="write it as an .evf or .rawvf replay")


def run(chosen: argparse.Namespace) -> int:
    claim = open_claim(chosen.source)
    report, verified = Report(Playthrough(claim.start)), True
    try:
        deque(replay(claim, report.run), maxlen=0)
    except Disagreement as disagreement:
        print(f"seedcade: {disagreement}", file=sys.stderr)
        verified = False
    if verified and chosen.export:
        write_file(chosen.export, write_replay(report.run, chosen.export))
    report.last = Result(events=report.run.world.events)
    if chosen.json:
        report.print_json()
    elif verified:
        print(f"Verified: {result_text(report.run)}")
    return 0 if verified else 1
