"""A middling scripted player's points in each kind of round, beside those with one fixed par."""

import time
from statistics import mean, median, pstdev

from game.cup.generator2.kinds import KINDS
from game.cup.rounds import Round
from game.cup.scoring import measured, points_of
from game.storage.scores import row_of
from tests.benchmarks.report import figure, on_all_cores
from tests.friends.round_players import middling

SEEDS, ATTEMPTS = 12, 5  # a seed's points are the median of its attempts, so that luck counts less


class FixedPar(Round):
    par = 0


def play(round, attempts=ATTEMPTS):
    """The ms that the round's world and par took, its par, and the rows of some attempts at it."""
    began = time.process_time()
    par, ms = round.par, 1000 * (time.process_time() - began)
    return ms, par, [row_of(middling(round, number)) for number in range(attempts)]


def report(kind, rounds, played):
    FixedPar.par = int(median(par for _, par, _ in played))
    own, fixed = (
        [
            median(points_of(scored(*round), row) for row in rows)
            for round, (_, _, rows) in zip(rounds, played, strict=True)
        ]
        for scored in (Round, FixedPar)
    )
    rows = [row for _, _, its in played for row in its]
    beside = (
        f"par {FixedPar.par}, result {median(measured(rounds[0], row) for row in rows):.0f}, "
        f"{mean(row.status == 'won' for row in rows):.0%} won, "
        f"{median(row.ms for row in rows) / 1000:.0f} s to play, "
        f"{mean(ms for ms, _, _ in played):.0f} ms to make"
    )
    figure(f"{kind.name}: median points", median(own), "", 120, 80, beside)
    less, beside = (
        1 - pstdev(own) / (pstdev(fixed) or 1),
        f"{pstdev(own):.1f} and {pstdev(fixed):.1f}",
    )
    figure(f"{kind.name}: less spread than with one par", 100 * less, "%", None, 33.4, beside)


def main():
    for kind in KINDS:
        rounds = [Round(*kind, seed, 2) for seed in range(SEEDS)]
        report(kind, rounds, on_all_cores(play, rounds))
