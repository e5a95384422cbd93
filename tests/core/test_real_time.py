"""The clock that Chase and a blitz of Gems share."""

from collections import deque

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.challenges import challenge_code
from game.challenges.verifying import replay
from game.codes.challenge_codes import claim_of, find_challenge
from game.playthrough import Playthrough
from game.ranking.race import Race
from game.review.moves import rate_moves
from game.storage.save_format import decode_save, encode_save
from tests.contract import lines_of
from tests.playing import follow_hints, play

both = pytest.mark.parametrize(
    "game", [("chase", {}), ("chase", {"speed": "slow"}), ("gems", {"mode": "blitz"})], ids=str
)


def started(game, moves="", seed=1):
    return play(game[0], moves, seed=seed, **game[1])


def verified(run):
    claim = find_challenge(challenge_code(run))
    deque(replay(claim, again := Playthrough(claim.start)), maxlen=0)
    return again


@both
@settings(max_examples=12, deadline=None)
@given(data=st.data())
def test_any_frames_and_any_saves_give_the_same_hash(game, data):
    whole = started(game, seed=data.draw(st.integers(0, 3)))
    for gap in data.draw(st.lists(st.integers(0, 1500), min_size=1, max_size=10)):
        whole.play("auto", whole.stamp + gap)
    cuts = st.tuples(st.integers(0, whole.stamp), st.sampled_from(("frame", "wait", "save")))
    steps = [*data.draw(st.lists(cuts, max_size=25)), *whole.history.log]
    run = Playthrough(whole.start)
    for ms, step in sorted(steps, key=lambda step: step[0]):
        if step in ("frame", "save"):
            run.pass_time(ms, watch=True)
            run = decode_save(encode_save(run)) if step == "save" else run
        else:
            assert not run.play(step, ms).refusal
    assert run.hash == whole.hash == verified(run).hash


@both
def test_frames_leave_one_entry_in_the_log_and_a_move_takes_its_place(game):
    run = started(game)
    for ms in range(0, 3001, 30):
        run.pass_time(ms)
    assert lines_of(run) == ["@3000 wait"]
    assert run.play("nonsense", 4000).refusal and lines_of(run) == ["@3000 wait"]
    assert run.scene().facts["ms"] == 3000
    run.play(move := run.hint().move, 3000)
    assert lines_of(run) == [f"@3000 {move}"]


@both
def test_a_stamp_days_ahead_is_logged_as_a_wait_until_the_end(game):
    run = started(game)
    assert run.play("@999999999999 nonsense").refusal and run.status == "playing"
    assert not run.play(run.hint().move, 999_999_999_999).refusal
    assert run.status != "playing" and lines_of(run) == [f"@{run.scene().facts['ms']} wait"]
    assert run.play("wait").refusal.id == "game_over" and verified(run).hash == run.hash
    assert not run.play("undo").refusal and run.status == "playing"


@both
def test_undo_rewinds_three_seconds_and_redo_returns(game):
    run = follow_hints(started(game), 20)
    run.pass_time(end := run.stamp + 600)
    log, hash = list(run.history.log), run.hash
    run.play("undo")
    straight = Playthrough(run.start)
    assert not any(straight.play(line).refusal for line in lines_of(run))
    assert run.stamp == end - 3000 and run.undos == 1 and run.hash == straight.hash
    resumed = decode_save(encode_save(run))
    for each in (run, resumed):
        each.play("redo")
        assert each.hash == hash and each.play("redo").refusal
    assert run.history.log == log
    run.play("undo")
    assert follow_hints(run, 3).play("redo").refusal and verified(run).hash == run.hash


@both
def test_a_rival_is_where_it_was_at_any_time_in_any_order(game):
    run = follow_hints(started(game), 20)
    race = Race(claim_of(run))
    for ms in (900, 4500, 4530, 300, 0, 6000, 5990, run.stamp + 5000):
        race.follow(ms)
        straight = Playthrough(run.start)
        for entry in (entry for entry in run.history.log if entry.ms <= ms):
            straight.play(entry.move, entry.ms)
        straight.play("wait", min(ms, run.stamp))
        assert race.scene == straight.scene()
    assert race.is_done and race.scene.score == run.score


@both
def test_a_review_rates_each_move_at_its_own_time(game):
    run = follow_hints(started(game), 18)
    run.play("@999999 wait")
    moves = [move for move in rate_moves(claim_of(run), alone=True) if move]
    assert len(moves) == run.moves and sum(move.points for move in moves) == run.score
    assert {move.rating.verdict for move in moves[:-2]} <= {"best", "good", "forced"}
    assert moves[-2].rating.is_lapse == bool(run.rules.real_time.lapse)  # no key followed it
    assert moves[-1].rating.verdict == ("slip" if run.status == "lost" else "forced")
    assert run.copy_before(5).stamp == run.history.log[4].ms
