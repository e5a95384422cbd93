import itertools

import pytest

from game.codes.challenge_codes import claim_of
from game.ranking.race import against
from game.ui.screens.review.screen import ReviewScreen
from game.ui.screens.runs.replay import ReplayScreen
from game.ui.views.chase.runners import place_of
from systems.chase.maze import cell_of
from tests.playing import follow_hints, play
from tests.ui.driver import Driver


def running(**options):
    window = Driver(play("chase", **options))
    window.keys("space")
    window.wait(1.25)
    return window


def is_at_rest(window):
    window.wait(1)
    return window.app.next_frame_at is None


def test_it_waits_for_a_first_key_and_draws_nothing_meanwhile():
    window = Driver(play("chase"))
    assert is_at_rest(window) and window.live.run.stamp == 0
    window.keys("d")
    window.wait(1.5)
    assert window.live.scene.facts["position"][0] > 15


def test_losing_focus_pauses_and_resuming_counts_in():
    window = running()
    window.app.lose_focus()
    stamp = window.live.run.stamp
    assert window.screen == "PauseScreen" and is_at_rest(window)
    window.keys("escape")
    window.wait(1.4)
    assert window.live.run.stamp == stamp and window.live.clock.count == 1
    window.wait(0.5)
    assert stamp < window.live.run.stamp <= stamp + 500


def test_a_stalled_frame_slows_the_game():
    window = running()
    stamp = window.live.run.stamp
    window.now += 30
    window.frame()
    assert window.live.run.stamp == stamp + 100


@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_motion_is_even_at_any_rate_of_frames(hertz):
    window, xs = running(), []
    for _ in range(hertz // 10 + 1):
        window.now += 1 / hertz
        window.frame()
        detail = window.live.scene.detail
        xs.append(place_of(detail.player, detail, window.live.clock.share_of_tick)[0])
    assert [a - b for a, b in itertools.pairwise(xs)] == pytest.approx([7 / hertz] * (hertz // 10))


def test_undo_rewinds_counts_in_and_marks_the_run():
    window = running()
    window.wait(3)
    stamp = window.live.run.stamp
    window.keys("u")
    assert window.live.run.stamp == stamp - 3000 and window.live.run.assisted
    assert window.live.clock.count == 3


def test_the_end_screen_calls_undo_by_its_name_in_real_time():
    window = Driver(play("chase", "left; @300000 wait"))
    window.keys("escape")
    window.press("More")
    window.press("Rewind")
    assert window.live.run.status == "playing"


def test_a_click_runs_to_its_cell():
    window = running()
    rect = window.live.view.grid.rect(15, 20)
    window.click(rect.cx, rect.cy)
    visited = set()
    for _ in range(200):
        window.wait(0.02)
        visited.add(cell_of(window.live.scene.detail.player))
    assert 20 * 31 + 15 in visited


def test_a_friend_runs_beside_the_player():
    friend = follow_hints(play("chase"), 8)
    window = Driver(against(claim_of(friend)))
    window.keys("d")
    window.wait(2)
    assert window.live.rivals[0][1].facts["ms"] == window.live.run.stamp
    assert window.live.rivals[0][1].facts["position"] != window.live.scene.facts["position"]


def test_a_replay_and_a_review_go_by_time():
    run, window = follow_hints(play("chase"), 12), Driver()
    window.app.push(replay := ReplayScreen(window.app, run.copy_at(0), claim_of(run)))
    window.wait(2)
    assert replay.live.run.stamp in (1980, 2000)
    window.keys("a a")
    assert replay.live.run.stamp == 1500 and not replay.transport.playing
    window.app.push(review := ReviewScreen(window.app, claim_of(run)))
    while not review.job.is_done:
        window.wait(0.1)
    review.show(6)
    assert review.number == 6 and review.live.run.stamp == run.history.log[5].ms
    window.keys("j")
    practice = window.app.top.live
    window.wait(1)
    assert practice.run.stamp == run.history.log[5].ms
    window.app.send(run.history.log[5].move)
    window.wait(0.2)
    assert practice.latest[1].verdict == "best" and practice.run.stamp > run.history.log[5].ms


def wished(window):
    detail = window.live.scene.detail
    return detail.wish or detail.player.heading


def test_letting_go_of_a_second_key_steers_by_the_first():
    window = running()
    for name in ("a", "d"):
        window.app.key_down(name)
        window.wait(0.1)
    assert wished(window) == "right"
    window.app.key_up("d")
    window.wait(0.1)
    assert wished(window) == "left"


def test_a_key_held_through_a_death_steers_the_next_life():
    window = running()
    window.app.key_down("d")
    while window.live.scene.facts["lives"] == 3 or window.live.scene.detail.pause:
        window.live.watch_until(window.live.clock.ms + 400)
        window.frame()
    window.wait(0.1)
    assert window.live.scene.facts["position"][0] > 15
