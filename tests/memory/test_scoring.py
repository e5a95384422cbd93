"""The score table. On eight cards a first try is 2,000, a streak 800 and the timed cap 400."""

import pytest

from game.playthrough import Playthrough
from game.storage.save_format import decode_save, encode_save
from tests.contract import lines_of
from tests.memory.tables import attempt, changes, table
from tests.playing import play

ALONE = {
    "a first try, then a streak": ("aa bb cc", [2000, 800, 800]),
    "a streak does not read the timer": ("aa@0 bb@9000000", [2000, 800]),
    "the first mismatch is free and uncounted": ("ab ab ab ab", [0, -4, -8, -12]),
    "a mismatch after a first try is paid for": ("aa bc bc", [2000, -4, -8]),
    "a match starts the count afresh": ("ab@0 ab@0 ab@0 aa@0 bc", [0, -4, -8, 400, -4]),
    "the free mismatch starts the timer": ("ab@1000 aa@5000", [0, 250]),
    "later mismatches do not restart it": ("ab@1000 ab@4000 ab@5000 aa@11000", [0, -4, -8, 100]),
    "it starts at the mismatch, not the match before": ("aa@0 bc@7000 bb@12000", [2000, -4, 200]),
    "a timed match is followed by a streak": ("ab@0 aa@8000 bb@8001", [0, 125, 800]),
    "the division rounds down": ("ab@0 aa@3000", [0, 333]),
    "just on the cap": ("ab@0 aa@2500", [0, 400]),
    "just under the cap": ("ab@0 aa@2501", [0, 399]),
    "no time at all counts as a millisecond": ("ab@70 aa@70", [0, 400]),
    "the last point": ("ab@0 aa@1000000", [0, 1]),
    "too slow for a point": ("ab@0 aa@1000001", [0, 0]),
    "the dog takes a gain": ("aa **", [2000, -2000]),
    "the dog clears a debt": ("ab ab ab **", [0, -4, -8, 12]),
    "the dog has no first-try bonus, but starts a streak": ("** aa", [0, 800]),
    "the dog keeps a streak": ("aa ** bb", [2000, -2000, 800]),
    "the dog uses up the free mismatch": ("** ab", [0, -4]),
    "the dog restarts count and timer": ("ab@0 ab@1 **@2 ab@6000 aa@10000", [0, -4, 4, -4, 250]),
    "one dog is a plain mismatch": ("aa b* *b", [2000, -4, -8]),
}
TOGETHER = {
    "no streak: the timer runs from the match": ("aa@1000 bb@6000 cc@16000", [2000, 200, 100]),
    "only the game's first attempt is free": ("ab ab ab ab", [0, -4, -8, -12]),
    "only the game's first attempt is a first try": ("ab@0 aa@4000", [0, 250]),
    "a mismatch takes the timer over": ("aa@0 bc@5000 bc@6000 bb@10000", [2000, -4, -8, 200]),
    "either player's match resets the count": ("ab@0 ab@0 aa@0 bc bc", [0, -4, 400, -4, -8]),
    "the dog bites only its taker, and starts the timer": ("aa@0 **@9000 bb@14000", [2000, 0, 200]),
    "two matches at one stamp": ("aa@5 bb@5", [2000, 400]),
}


@pytest.mark.parametrize("name", ALONE)
def test_one_player(name):
    attempts, expected = ALONE[name]
    run = table()
    assert changes(run, attempts) == expected
    assert run.score == sum(expected)


@pytest.mark.parametrize("name", TOGETHER)
def test_two_players(name):
    attempts, expected = TOGETHER[name]
    run = table(players=2)
    assert changes(run, attempts) == expected
    assert run.score == max(sum(expected[::2]), sum(expected[1::2]))


def test_an_attempt_is_timed_at_its_second_flip():
    moves = "@0 flip 0 0; @3000 flip 0 1; @3001 flip 0 0; @11000 flip 1 0"
    assert play("memory", moves, board="a a\nb b").score == 1_000_000 // 8000


def test_the_number_of_cards_is_those_dealt():
    assert attempt(table("a a b\nb . c\nc * *"), "aa") == [250 * 8]


def test_a_refusal_takes_no_time_and_costs_nothing():
    run = table()
    attempt(run, "ab", at=0)
    run.play("@4000 flip 0 0")
    assert run.play("@900000 flip 0 0").refusal
    run.play("flip 1 0")
    assert run.score == 1_000_000 // 5000


def test_the_timer_survives_a_save_an_undo_and_a_replay():
    run = table()
    changes(run, "ab@1000 ab@2000")
    run = decode_save(encode_save(run))
    attempt(run, "bb", at=3000)
    run.play("undo"), run.play("undo")
    assert attempt(run, "aa", at=9000) == [-4 + 125]
    again = Playthrough(run.start)
    for line in lines_of(run):
        again.play(line)
    assert again.hash == run.hash


def test_players_alternate_after_every_attempt_and_not_within_one():
    run, turns = table(players=2), []
    for cell in ("0 0", "1 0", "2 0", "0 1", "2 0", "3 0"):
        run.play(f"flip {cell}")
        turns.append(run.scene().facts["player"])
    assert turns == [0, 1, 1, 0, 0, 1]


@pytest.mark.parametrize(
    ("attempts", "ending"),
    [
        ("aa@0 bb@0 cc@0 **@0", "Player 1 wins, 2,400 to 0."),
        ("aa@0 bb@0 **@0 cc@0", "Player 2 wins, 800 to 0."),
        ("**@0 aa@5000 bb@9000 cc@29000", "It is a tie, 250 to 250."),
    ],
)
def test_the_end_names_the_winner_or_a_tie(attempts, ending):
    run = table(players=2)
    changes(run, attempts)
    assert run.status == "won" and run.cause.endswith(ending)
