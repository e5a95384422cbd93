"""`seedcade review`: rate every move of a run, and name the moments that mattered."""

import argparse
import sys
from collections import deque

import msgspec

from game.challenges.verifying import Disagreement, replay
from game.cli.plurals import counted
from game.codes.challenge_codes import Claim
from game.opening import open_claim
from game.playthrough import Playthrough
from game.review import summary
from game.review.comparing import Comparison, compare, require_same_world
from game.review.moves import RatedMove, rate_moves, require_review


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="CODE|FILE", help="a run, as verify takes it")
    parser.add_argument("--against", metavar="CODE|FILE", help="another run on the same world")
    parser.add_argument("--json", action="store_true", help="print the verdict on every move")


def run(chosen: argparse.Namespace) -> int:
    claim = open_claim(chosen.source)
    require_review(claim.start)
    rival = open_claim(chosen.against) if chosen.against is not None else None
    if rival:
        require_same_world(claim, rival)
    try:
        played = _verified(claim)  # first, so that a false run is refused quickly
        moves = _review(claim)
        comparison = compare(claim, moves, rival, _review(rival)) if rival else None
    except Disagreement as disagreement:
        print(f"seedcade: {disagreement}", file=sys.stderr)
        return 1
    print(_json(moves, comparison) if chosen.json else _text(played, moves, comparison))
    return 0


def _verified(claim: Claim) -> Playthrough:
    played = Playthrough(claim.start)
    deque(replay(claim, played), maxlen=0)
    return played


def _review(claim: Claim) -> list[RatedMove]:
    return [move for move in rate_moves(claim) if move]


def _json(moves: list[RatedMove], comparison: Comparison | None) -> str:
    review = {
        "accuracy": summary.accuracy(moves),
        "moves": [
            {
                "number": move.number,
                "move": move.move,
                "verdict": move.rating.verdict,
                "best": move.rating.best,
                "reason": move.rating.reason,
            }
            for move in moves
        ],
        "moments": summary.moments(moves),
    }
    against = {"comparison": comparison._asdict()} if comparison else {}
    return msgspec.json.encode(review | against, enc_hook=str).decode()


def _text(played: Playthrough, moves: list[RatedMove], comparison: Comparison | None) -> str:
    lines = [
        f"{played.game.title}: accuracy {summary.accuracy(moves)}"
        f" over {counted(len(moves), 'move')}, with {summary.mistakes_text(moves)}.",
        f"Luck: {summary.luck_text(moves)}",
    ]
    for number in summary.moments(moves):
        move, rating = moves[number - 1].move, moves[number - 1].rating
        better = f" Better: {rating.best_words or rating.best}." * (rating.best != move)
        lines += ["", f"Move {number:,}, {move}: {rating.verdict}.{better}", f"  {rating.reason}"]
    if topics := summary.topics(moves, summary.idle_clicks_of(played)):
        lines += ["", f"{'Where the time went':<26}{'Moves':>7}{'Time':>9}{'Each':>9}"]
    lines += ["{:<26}{:>7}{:>9}{:>9}".format(t.name, *t.figures).rstrip() for t in topics]
    if comparison:
        lines += ["", comparison.parting, comparison.cost]
    return "\n".join(lines)
