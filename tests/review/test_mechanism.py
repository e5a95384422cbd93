"""What is written once: moments, the workers, comparing, the command and the store."""

import datetime
import json
import multiprocessing

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from components.faults import BadInput
from components.review import Rating
from game.challenges import challenge_code
from game.codes.challenge_codes import claim_of, encode, find_challenge
from game.review import moves as rating_moves
from game.review import store, summary
from game.review.comparing import compare
from game.review.moves import RatedMove, rate_moves
from game.storage.save_format import encode_save
from tests.benchmarks.review_players import play_run, rated
from tests.playing import complaint, play, seedcade, state
from tests.review.runs import FIELD, mines_with_a_guess

RATINGS = st.one_of(
    st.builds(Rating, st.sampled_from(["best", "forced"]), st.just(""), st.just("")),
    st.builds(
        Rating,
        st.sampled_from(["good", "slip", "blunder"]),
        st.just(""),
        st.just(""),
        st.integers(1, 1000),
    ),
)


@given(st.lists(RATINGS, max_size=30), st.booleans())
def test_there_are_three_to_five_moments_and_blunders_come_first(ratings, is_lost):
    moves = [
        RatedMove(n, "", rating, 0, 0, 0, is_lost and n == len(ratings))
        for n, rating in enumerate(ratings, start=1)
    ]
    moments = summary.moments(moves)
    assert moments == sorted(set(moments)) and min(3, len(moves)) <= len(moments) <= 5
    blunders = {move.number for move in moves if move.rating.verdict == "blunder"}
    assert len(blunders & set(moments)) >= min(len(blunders), 5 - is_lost)
    assert 0 <= summary.accuracy(moves) <= 100


def test_workers_give_the_same_verdicts_and_then_leave(monkeypatch):
    monkeypatch.setattr(rating_moves, "_SLOW_MOVE", -1)
    run, moves, had_workers = play_run("league", {"size": 12}, 2, 0.2, 60), [], False
    for move in rate_moves(claim_of(run)):
        had_workers |= bool(multiprocessing.active_children())
        moves += filter(None, [move])
    assert had_workers and not multiprocessing.active_children()
    assert moves == rated(run)


def test_a_comparison_says_where_runs_parted_and_what_it_cost():
    own = mines_with_a_guess()
    rival = play("mines", "open 0 0; open 2 0; open 2 2; open 3 0", board=FIELD)
    found = compare(claim_of(own), rated(own), claim_of(rival), rated(rival))
    assert found.parted_at == 2
    assert "open 3 1 (blunder)" in found.parting and "open 2 0 (best)" in found.parting
    assert "1 point behind" in found.cost
    assert compare(claim_of(own), rated(own), claim_of(own), rated(own)).parted_at is None
    with pytest.raises(BadInput, match="different worlds"):
        compare(claim_of(own), [], claim_of(play("mines")), [])


def test_the_command_prints_the_same_json_for_a_code_and_a_save(tmp_path):
    run, save = play("2048", "left; up; right; down; left"), tmp_path / "run.json"
    save.write_bytes(encode_save(run))
    review = state("review", challenge_code(run), PYTHONHASHSEED="1")
    assert review == state("review", save, PYTHONHASHSEED="2")
    assert list(review) == ["accuracy", "moves", "moments"]
    assert list(review["moves"][0]) == ["number", "move", "verdict", "best", "reason"]
    assert [(m["number"], m["move"]) for m in review["moves"]][::4] == [(1, "left"), (5, "left")]
    other = challenge_code(play("2048", "left; down"))
    assert "They parted at move 2." in seedcade("review", save, "--against", other).stdout


def test_the_command_fails_as_verify_does():
    false = encode(structs.replace(claim_of(play("2048", "left; up")), score=99))
    assert complaint("review", false, status=1) == complaint("verify", false, status=1)
    assert complaint("review", false[:-5]) == complaint("verify", false[:-5])
    assert "Adventure has no review" in complaint("review", challenge_code(play("adventure", "e")))


def test_a_replay_file_is_reviewed(cases):
    done = seedcade("review", cases / "mines-replays" / "arbiter_beg.avf", "--json")
    review = json.loads(done.stdout)
    assert review["moves"][0]["verdict"] == "forced" and len(review["moments"]) >= 3


def keep(run):
    store.keep(*store.lessons_of(claim_of(run), run, rated(run)))


def test_a_missed_puzzle_returns_and_a_solved_one_does_not(monkeypatch):
    def later(**time):
        then = store.now() + datetime.timedelta(**time)
        monkeypatch.setattr(store, "now", lambda: then)

    run = mines_with_a_guess()
    keep(run)
    (first, second), _ = store.puzzles("mines")
    assert (first.number, first.played, first.open().hash) == (2, "open 3 1", run.copy_at(1).hash)
    store.note_answer(first, is_right=False)
    store.note_answer(second, is_right=True)
    keep(run)
    assert store.puzzles("mines") == ([], 1) and len(store.records("mines")) == 1
    for wait in ({"minutes": 11}, {"days": 3}):
        later(**wait)
        (again,), _ = store.puzzles("mines")
        store.note_answer(again, is_right=True)
    assert store.puzzles("mines") == ([], 0)


def test_a_run_and_its_challenge_are_one_review():
    run = play("2048", "@1234 left; @2345 up")
    assert store.key_of(claim_of(run)) == store.key_of(find_challenge(challenge_code(run)))


def test_only_so_many_puzzles_are_kept(monkeypatch):
    monkeypatch.setattr(store, "MOST_PUZZLES", 1)
    keep(mines_with_a_guess())
    assert [puzzle.number for puzzle in store.puzzles("mines")[0]] == [4]


@settings(max_examples=30)
@given(st.integers(0, 2000), st.integers(1, 255))
def test_a_damaged_file_is_passed_over_or_named(at, bits):
    run = mines_with_a_guess()
    record, (puzzle, _) = store.lessons_of(claim_of(run), run, rated(run))
    for stored in (record, puzzle):
        text = bytearray(msgspec.json.encode(stored))
        text[at % len(text)] ^= bits
        stored.path.parent.mkdir(parents=True, exist_ok=True)
        stored.path.write_bytes(text)
    assert all(0 <= found.accuracy <= 100 for found in store.records("mines"))
    for found in store.puzzles("mines")[0]:
        try:
            assert found.open().hash == run.copy_at(1).hash
        except BadInput as fault:
            assert "damaged" in str(fault)
