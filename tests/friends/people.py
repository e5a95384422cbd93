"""Runs as people would send them: unaided, with names, slips and uneven times."""

import random

from game.challenges import challenge_code
from game.cup import progress
from game.cup.cups import ROUNDS
from game.cup.messages import cup_message
from game.cup.scoring import points_of, result_of
from game.playthrough import NAME_NOTE, REPEAT_NOTE, Playthrough
from game.storage.scores import row_of

SWIPES = ("left", "down", "right", "down", "left", "up")


def by_hand(start, name="", moves=2000, pace=600, repeat=False):
    """Follows the hints with no mark of it, at about `pace` ms a move."""
    run, chance = Playthrough(start), random.Random(f"{name} {pace}")
    run.notes = {NAME_NOTE: name} | ({REPEAT_NOTE: "yes"} if repeat else {})
    while run.status == "playing" and run.moves < moves:
        run.play(next_move(run, chance), run.stamp + 1 + int(chance.expovariate(1 / pace)))
    return run


def next_move(run, chance):
    if run.game.name == "2048":  # its coach is slow
        return chance.choices(SWIPES, (9, 9, 2, 3, 3, 0.3))[0]
    return run.rules.hint(run.world).move


def code_of(start, name="", **how):
    return challenge_code(by_hand(start, name, **how))


def cup_runs(cup, name="", **how):
    return [by_hand(cup.start(number), name, **how) for number in range(ROUNDS)]


def message_of(cup, runs, name, is_practice=False):
    rounds = []
    for round, row in zip(cup.rounds, map(row_of, runs), strict=True):
        result = points_of(round, row), row.status, result_of(round, row)
        rounds.append(progress.Finished(*result, row.assisted, row.repeat, row.challenge))
    return cup_message(cup, rounds, name, 3, is_practice)
