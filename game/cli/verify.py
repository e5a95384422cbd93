"""`seedcade verify`: replay a challenge or a save, and check the result that it claims."""

import argparse
import sys
from collections import deque

from game.cli.state import Report
from game.opening import open_claim
from game.playthrough import Playthrough, Result
from game.results import result_text
from game.verifying import Disagreement, replay


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="CODE|FILE", help="a challenge code, or a save")
    parser.add_argument("--json", action="store_true", help="print the state that it reached")


def run(chosen: argparse.Namespace) -> int:
    claim = open_claim(chosen.source)
    report, verified = Report(Playthrough(claim.start)), True
    try:
        deque(replay(claim, report.run), maxlen=0)
    except Disagreement as disagreement:
        print(f"seedcade: {disagreement}", file=sys.stderr)
        verified = False
    report.last = Result(events=report.run.world.events)
    if chosen.json:
        report.print_json()
    elif verified:
        print(f"Verified: {result_text(report.run)}")
    return 0 if verified else 1
