import random
import zlib

import msgspec
import pytest
from msgspec import structs

from components.faults import BadInput
from game.challenges import challenge_code
from game.challenges.verifying import Disagreement, replay
from game.codes import challenge_codes as challenges
from game.codes.challenge_codes import claim_of, encode, find_challenge, seal
from game.history.positions import Entry
from game.playthrough import Playthrough
from tests.playing import play, swipe_to_the_end


@pytest.fixture(scope="module")
def run():
    return swipe_to_the_end(play("2048", size=3))


def verify(claim):
    return list(replay(claim, Playthrough(claim.start)))


def test_a_thousand_irregular_moves_fit_in_a_chat():
    run, chance = play("2048", size=8), random.Random(1)
    while run.moves < 1000:
        pause = int(chance.lognormvariate(7, 1.2)) + 60
        run.play(chance.choice(["up", "down", "left", "right"]), at=run.stamp + pause)
    code = challenge_code(run)
    claim = find_challenge(code)
    assert len(code) <= 2000 and code.isascii() and len(verify(claim)) == 1000
    assert all(abs(a.ms - b.ms) <= 50 for a, b in zip(claim.log, run.history.log, strict=True))


def test_it_holds_the_counts_of_help_and_not_the_undone_moves():
    claim = find_challenge(challenge_code(play("2048", "auto; auto; auto; undo")))
    assert (len(claim.log), claim.undos, claim.hints) == (2, 1, 3)


def test_no_cut_or_altered_code_opens(run):
    code = challenge_code(run)
    for at in range(len(code)):
        other = "B" if code[at] == "A" else "A"
        for damaged in (code[:at], code[:at] + code[at + 1 :], code[:at] + other + code[at + 1 :]):
            try:
                assert find_challenge(damaged) is None
            except BadInput as error:
                assert "cut" in str(error)


def test_the_first_disagreement_is_named(run):
    claim = claim_of(run)
    forgeries = {
        "claims the score '9999'": {"score": 9999},
        "claims the status 'won'": {"status": "won"},
        "claims the world": {"hash": "0" * 8},
        "at move 3, 'undo'": {"log": [*claim.log[:2], Entry(3000, "undo")]},
        f"at move {run.moves + 1}, 'up': The game is over": {
            "log": [*claim.log, Entry(10**6, "up")]
        },
        "cannot be verified": {"revision": 0},
    }
    for message, change in forgeries.items():
        with pytest.raises(Disagreement, match=message):
            verify(find_challenge(encode(structs.replace(claim, **change))))


def test_a_newer_code_asks_for_an_update(run):
    newer_rules = encode(structs.replace(claim_of(run), revision=99))
    for code in (challenge_code(run).replace("-RUN1-", "-RUN2-"), newer_rules):
        with pytest.raises(BadInput, match="update Seedcade"):
            find_challenge(code)


def test_the_limits_refuse_the_excessive(run):
    too_many = [Entry(0, "up")] * (challenges.MOST_MOVES + 1)
    excesses = {
        "unpacks past 4 MB": seal("T48", zlib.compress(bytes(50 << 20), wbits=-15)),
        "200,000 moves": encode(structs.replace(claim_of(run), log=too_many)),
        "at most 2,000,000 characters": "T48-RUN1-" + "A" * 5_000_000,
        "holds no run": seal("T48", zlib.compress(msgspec.msgpack.encode([1, 2]), wbits=-15)),
    }
    for message, code in excesses.items():
        with pytest.raises(BadInput, match=message):
            find_challenge(code)
