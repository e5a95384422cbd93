"""`seedcade verify`: replay a run, and check the result that it claims."""

import argparse
import json
import sys
from collections import deque

from msgspec import structs

from components.faults import BadInput, quoted
from game.challenges.verifying import Disagreement, replay
from game.cli.state import Report
from game.codes.challenge_codes import Claim
from game.cup.finding import find_cup_result, text_of_source
from game.cup.results import CupResult
from game.cup.scoring import points_of
from game.opening import open_claim
from game.playthrough import Playthrough, Result
from game.ranking.results import result_text
from game.replays.files import write_replay
from game.storage.files import write_file
from game.storage.scores import row_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="CODE|FILE", help="a challenge, a save or a replay file")
    parser.add_argument("--json", action="store_true", help="print the state that it reached")
    parser.add_argument("--export", metavar="FILE", help="write it as an .evf or .rawvf replay")


def run(chosen: argparse.Namespace) -> int:
    if found := find_cup_result(text_of_source(chosen.source)):
        return _verify_cup(found, chosen)
    report, verified = _verify(claim := open_claim(chosen.source))
    if verified and chosen.export:
        write_file(chosen.export, write_replay(report.run, chosen.export))
    if chosen.json:
        report.print_json()
    elif verified:
        print(f"Verified: {result_text(report.run)}{_marks(claim)}")
    return 0 if verified else 1


def _verify(claim: Claim) -> tuple[Report, bool]:
    report, verified = Report(Playthrough(claim.start)), True
    try:
        steps = replay(claim, report.run)
        if sys.stderr.isatty():
            from tqdm import tqdm  # it is slow to import

            steps = iter(tqdm(steps, total=len(claim.log), unit="move", delay=1, leave=False))
        deque(steps, maxlen=0)
    except Disagreement as disagreement:
        print(f"seedcade: {disagreement}", file=sys.stderr)
        verified = False
    report.last = Result(events=report.run.world.events)
    return report, verified


def _verify_cup(result: CupResult, chosen: argparse.Namespace) -> int:
    cup, claims, is_practice = result
    if chosen.export:
        raise BadInput("--export writes one run, and this code holds a whole cup.")
    rounds = []
    for round, claim in zip(cup.rounds, claims, strict=True):
        report, verified = _verify(claim)
        if not verified:
            return 1
        rounds.append(report.state() | {"points": points_of(round, row_of(report.run))})
        if not chosen.json:
            print(
                f"{rounds[-1]['points']:4}  {result_text(report.run)}{' A repeat.' * claim.repeat}"
            )
    total = sum(state["points"] for state in rounds)
    if chosen.json:
        print(
            json.dumps(
                {"code": cup.code, "total": total, "rounds": rounds, "practice": is_practice}
            )
        )
    else:
        sender = _marks(structs.replace(claims[0], repeat=False))
        practice = " It was practice, on another day." * is_practice
        print(f"Verified: {cup.title}, {total} points.{practice}{sender}")
    return 0


def _marks(claim: Claim) -> str:
    attempt = " A repeat." * claim.repeat + " A daily's first attempt." * claim.daily
    return attempt + f" Sent as {quoted(claim.name)}." * bool(claim.name)
