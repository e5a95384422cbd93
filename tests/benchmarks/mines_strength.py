"""Following hints over 1,000 expert boards of each kind, and how dull the boards are."""

import statistics

from systems.mines.cells import layout_of
from tests.benchmarks.mines import tatham_ids
from tests.benchmarks.report import figure, on_all_cores
from tests.playing import play

GAMES, THEIRS = 1000, 300


def play_out(run):
    """Whether it was won, its 3BV, the proofs that took more than one clue, and the guesses."""
    hard = guesses = 0
    while run.status == "playing":
        hint = run.hint()
        hard += len(hint.detail.clues) > 1
        guesses += hint.detail.kind == "guess"
        assert not run.play(hint.move).refusal
    return run.status == "won", len(layout_of(run.world).clicks()), hard, guesses


def guess_free(seed):
    return play_out(play("mines", seed=seed, preset="expert"))


def uniform(seed):
    return play_out(play("mines", seed=seed, preset="expert", guessing="allowed"))


def loaded(id):
    return play_out(play("mines", board=id))


def main():
    ours = on_all_cores(guess_free, range(1, GAMES + 1))
    theirs = on_all_cores(loaded, tatham_ids(30, 16, 99, THEIRS))
    cleared, beside = (sum(won and not guesses for won, *_, guesses in g) for g in (ours, theirs))
    beside = f"sgt-mines' boards: {beside} of {THEIRS}"
    figure("Guess-free boards won with no guess", cleared, at_least=GAMES, baseline=beside)
    for name, column in (("Mean 3BV", 1), ("Proofs with more than one clue", 2)):
        mine, other = (statistics.mean(game[column] for game in games) for games in (ours, theirs))
        beside = f"{mine:.1f} and {other:.1f} a board"
        figure(f"{name}, of sgt-mines'", 100 * mine / other, "%", at_least=80, baseline=beside)
    games = on_all_cores(uniform, range(1, GAMES + 1))
    beside = f"with no guess {sum(won and not guesses for won, *_, guesses in games) / GAMES:.1%}"
    won = 100 * sum(game[0] for game in games) / GAMES
    figure("Expert boards won, guessing allowed", won, "%", at_least=50, baseline=beside)
