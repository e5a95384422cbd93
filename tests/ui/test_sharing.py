import datetime

import pytest
from PIL import Image

from game.catalog import find_game
from game.challenges import challenge_code
from game.codes.challenge_codes import find_challenge
from game.dailies import daily_start, today
from game.opening import find_code
from game.ranking.race import verdict_of
from game.ranking.streak import days_played, streak
from game.storage import scores
from game.storage.scores import row_of
from tests.playing import play, swipe_to_the_end
from tests.ui.driver import Driver


@pytest.fixture
def friend():
    return swipe_to_the_end(play("2048", size=3))


def finish(window):
    while window.live.run.status == "playing":
        for move in ("left", "down", "right", "up"):
            window.live.play(move)
    window.wait(3)
    assert window.screen == "EndScreen"


def offered(run):
    window = Driver()
    window.host.clipboard = challenge_code(run)
    window.keys("ctrl+v")
    window.wait(1)
    return window


def test_the_pause_and_end_screens_copy_a_challenge_and_a_message():
    window = Driver(play("2048", "auto", size=3))
    window.keys("escape")
    window.press("Share")
    window.press("Challenge")
    window.type("ann")
    window.keys("enter")
    assert find_challenge(window.host.clipboard).name == "ann"
    window.keys("escape")
    finish(window)
    run = window.live.run
    window.press("Share")
    window.press("Challenge")
    claim = find_challenge(window.host.clipboard)
    assert (len(claim.log), claim.name) == (run.moves, "ann")
    window.press("Share")
    window.press("Message")
    message = window.host.clipboard
    assert "2048" in message and find_code(message) == run.start
    assert f"{run.score:,} points" in message


def test_the_window_saves_pictures(home):
    window = Driver(swipe_to_the_end(play("2048", size=3)))
    window.keys("f12 f12 escape")
    window.press("Share")
    window.press("GIF")
    window.wait(30)
    made = {file.name: Image.open(file).format for file in (home / "exports").iterdir()}
    assert made == {"2048-1.png": "PNG", "2048-1-2.png": "PNG", "2048-1.gif": "GIF"}
    assert window.screen == "EndScreen"


def test_a_rival_keeps_to_the_clock_and_is_saved_with_the_game(friend):
    window = offered(friend)
    window.press("Race it")
    window.wait(9)
    assert window.live.rivals[0][1] == friend.copy_at(0).scene()
    window.keys("h s")
    window.wait(5.5)
    window.keys("q")
    window.choose("2048", "l")
    assert window.live.rivals[0][1] == friend.copy_at(5).scene()
    finish(window)
    best, worse = row_of(friend), row_of(friend.copy_at(3))
    assert verdict_of(row_of(friend), [("Ann", best)]) == "A dead heat"
    assert verdict_of(worse, [("Ann", best)]) == "Ann won the race"
    assert verdict_of(best, [("Ann", worse)]) == "You won the race"


def test_a_replay_plays_steps_scrubs_and_can_be_taken_over(friend):
    window = offered(friend)
    window.press("Watch the replay")
    watched = window.app.top.live.run
    window.wait(3.5)
    window.keys("space")
    window.wait(5)
    assert watched.moves == 3
    window.keys("d d a equal space")
    window.wait(2.2)
    assert watched.moves == 8
    window.press("scrub")
    assert watched.moves == round(friend.moves / 2)
    window.press("Take over")
    assert window.live.run.hash == friend.copy_at(watched.moves).hash
    finish(window)
    (row,) = scores.rows("2048")
    assert row.repeat and row.assisted


def test_scores_are_named_sorted_replayed_and_reset():
    window = Driver(play("2048", size=3))
    for name in ("zed", "amy"):
        finish(window)
        window.keys("t ctrl+u")
        window.type(name)
        window.keys("enter n")
    window.keys("q")
    window.choose("2048", "t")
    table = window.app.top
    assert [row.score for row in table.listed()] == sorted(
        (r.score for r in table.recorded), reverse=True
    )
    for order in (["amy", "zed"], ["zed", "amy"]):
        window.press("Name")
        assert [row.name for row in table.listed()] == order
    window.press("row 0")
    window.wait(1)
    window.press("Watch the replay")
    window.keys("escape escape")
    window.press("Reset")
    window.keys("enter")
    assert len(scores.rows("2048")) == 2
    window.press("Reset")
    window.press("Delete")
    assert scores.rows("2048") == []


def test_a_daily_counts_its_first_attempt_and_the_streak_only_its_own_day():
    game, window, yesterday = find_game("2048"), Driver(), today() - datetime.timedelta(days=1)
    window.keys("y")
    window.press("2048")
    window.live.play("auto")
    first = window.live.run.id
    window.keys("q y")
    window.press("2048")
    assert window.live.run.id == first and window.live.run.start == daily_start(game, today())
    finish(window)
    window.keys("r")
    finish(window)
    window.keys("q y")
    assert window.app.top.results["2048"].run == first
    window.press(str(yesterday))
    window.press("2048")
    finish(window)
    assert days_played() == {today()} and streak() == 1


def test_today_left_open_over_midnight_opens_the_new_day_and_a_late_finish_counts(set_date):
    set_date("2026-12-29T23:59")
    window = Driver()
    window.keys("y")
    window.press("2048")
    window.keys("a s q y")
    set_date("2026-12-30T00:01")
    window.press("mines")
    assert window.live.run.start.seed == 20261230
    window.keys("q")
    window.press("2048")
    finish(window)
    assert days_played() == {datetime.date(2026, 12, 29)}
