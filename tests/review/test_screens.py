"""Reviews, practice and replays in the window."""

import math

import pytest

from game.catalog import find_game
from game.challenges import challenge_code
from game.codes.challenge_codes import claim_of
from game.review import store
from game.storage import scores
from game.storage.files import data_folder
from game.ui.screens.review.progress import ProgressScreen
from game.ui.screens.review.screen import ReviewScreen
from game.ui.screens.runs.replay import ReplayScreen
from game.ui.screens.scores.screen import ScoresScreen
from tests.benchmarks.review_players import play_run
from tests.playing import play, swipe_to_the_end
from tests.review.runs import mines_with_a_guess
from tests.ui.driver import Driver


def opened(make_screen, size=(1280, 720)):
    window = Driver(None, size)
    window.app.push(make_screen(window.app))
    settle(window)
    return window, window.app.top


def settle(window):
    """Until the window asks for no more frames."""
    window.wait(3)
    for _ in range(3000):
        if (window.app.next_frame_at or math.inf) > window.app.clock() + 60:  # or at midnight
            return
        window.wait(1)
    raise AssertionError("the window never rests")


def reviewing(run, is_own=True, size=(1280, 720)):
    return opened(lambda app: ReviewScreen(app, claim_of(run), is_own), size)


def click_cell(window, x, y):
    cell = window.app.top.live.view.cell_rect(x, y)
    window.click(cell.cx, cell.cy)


def stored_files():
    return {path: path.read_bytes() for path in data_folder().rglob("*") if path.is_file()}


@pytest.mark.parametrize("game", ["dungeon", "mines", "2048", "gems", "memory", "league"])
def test_a_review_fits_a_small_window_and_leads_to_practice(game):
    window, review = reviewing(play_run(game, {}, 3, 0.3, 8), size=(800, 600))
    assert review.number == review.job.digest.moments[0]
    for mark in filter(None, [review.job.moves[review.number - 1].rating.played_at]):
        cell = review.live.view.cell_rect(mark.x, mark.y)
        assert 0 < cell.cx < 500 and 64 < cell.cy < 460
    window.keys("h")
    settle(window)
    assert review.live.hint
    window.press("Time")
    window.press("Try from here")
    practice = window.app.top
    practice.live.play("auto")
    assert practice.live.latest[1].verdict != "blunder"
    for screen in (review, practice):
        assert all(window.app.canvas.area.holds(z.rect.cx, z.rect.cy) for z in screen.zones)


def test_keys_and_clicks_go_to_moments_and_moves():
    window, review = reviewing(mines_with_a_guess())
    moments = review.job.digest.moments
    assert {2, 4} <= set(moments)
    window.keys("up")
    assert review.number == 4
    window.keys("right right")
    assert (review.number, review.live.run.status) == (5, "lost")
    window.press("moment 2")
    assert review.number == moments[1]
    window.keys("1")
    assert review.number == moments[0]


def test_trying_from_here_changes_no_record():
    window, review = reviewing(mines_with_a_guess())
    before = stored_files()
    window.keys("up j")
    click_cell(window, 2, 1)
    settle(window)
    assert window.app.top.live.run.status == "lost"
    window.press("Start again")
    assert window.app.top.live.run.hash == review.live.run.hash
    window.keys("u escape")
    window.app.writer.wait()
    assert window.app.top is review and stored_files() == before


def test_practising_an_expedition_adds_nothing_to_the_codex():
    window, _ = reviewing(play("dungeon", "auto; auto", mode="dash"))
    before = stored_files()
    window.keys("j space")
    settle(window)
    assert window.app.top.live.latest and stored_files() == before


def test_only_the_players_own_runs_become_puzzles():
    reviewing(mines_with_a_guess(), is_own=False)
    assert not store.records("mines") and store.puzzles("mines") == ([], 0)


def test_a_puzzle_is_solved_or_missed_on_the_board():
    reviewing(mines_with_a_guess())
    window, progress = opened(lambda app: ProgressScreen(app, find_game("mines")))
    window.press("Practise")
    click_cell(window, 2, 2)
    assert window.app.top.is_right is True
    window.keys("enter")
    click_cell(window, 2, 1)
    assert window.app.top.is_right is False
    window.press("Done")
    assert window.app.top is progress and (progress.due, progress.waiting) == ([], 1)


def test_a_memory_puzzle_first_shows_the_cards_that_were_seen():
    reviewing(play("memory", "flip 0 0; flip 1 0; flip 0 1; flip 2 1", board="a b *\na b *"))
    window, _ = opened(lambda app: ProgressScreen(app, find_game("memory")))
    window.press("Practise")
    puzzle = window.app.top
    click_cell(window, 2, 0)
    assert puzzle.live.run.moves == 0
    settle(window)
    click_cell(window, 0, 0)
    assert puzzle.is_right


def test_statistics_review_the_runs_that_never_were():
    run = swipe_to_the_end(play("2048", size=3))
    scores.record(scores.row_of(run))
    _, progress = opened(lambda app: ProgressScreen(app, run.game), (800, 600))
    assert [record.key for record in progress.records] == [store.key_of(claim_of(run))]
    assert progress.due and store.commonest_faults(progress.records)


def test_a_run_is_compared_with_a_recorded_one_or_a_pasted_one():
    scores.record(scores.row_of(play("2048", "left; up; left")))
    window, review = reviewing(play("2048", "left; up; right; down"))
    window.press("Compare")
    window.press("run 0")
    settle(window)
    assert review.comparison.parted_at == review.number == 3
    window.press("Compare")
    window.host.clipboard = challenge_code(play("2048", "left", seed=2))
    window.keys("ctrl+v")
    assert "different worlds" in window.toast
    window.host.clipboard = challenge_code(play("2048", "left; down"))
    window.keys("ctrl+v")
    settle(window)
    assert review.number == 2


def test_a_replay_has_hints_overlays_and_marked_moments():
    window, replay = opened(lambda app: ReplayScreen(app, mines_with_a_guess()))
    assert {1, 3} <= {at for at, _ in replay.transport.marks}
    window.press("moment 2")
    assert replay.live.run.moves == replay.transport.marks[1][0]
    window.keys("h o")
    settle(window)
    assert replay.live.hint and replay.live.view.helper.chances
    window.press("Review")
    assert window.screen == "ReviewScreen"


def test_the_end_screen_a_score_and_a_friends_run_each_open_a_review():
    window = Driver(play("mines", seed=3))
    for move in ("auto", *(f"open {x} {y}" for y in range(9) for x in range(9))):
        if window.live.run.status == "playing":
            window.live.play(move)
    settle(window)
    window.press("Review")
    settle(window)
    assert window.screen == "ReviewScreen" and len(store.records("mines")) == 1

    friends = challenge_code(play("mines", "auto; auto", seed=3))
    window.app.go_home()
    window.host.clipboard = friends
    window.keys("ctrl+v")
    settle(window)
    window.press("Review")
    settle(window)
    assert window.screen == "ReviewScreen" and len(store.records("mines")) == 1

    window.app.go_home()
    window.app.push(ScoresScreen(window.app, find_game("mines")))
    window.app.top._open(window.app.top.recorded[0])
    settle(window)
    window.keys("v")
    window.press("Compare")
    assert [run.name for run in window.app.top.runs] == ["Your friend"]
    window.keys("escape escape escape")
    window.press("Accuracy and practice")
    assert window.app.top.due
    window.keys("escape")
    window.press("Reset")
    window.press("Delete")
    assert not store.records("mines") and store.puzzles("mines") == ([], 0)


@pytest.mark.parametrize("game", ["2048", "adventure"])
def test_a_replays_hint_button_works(game):
    window, replay = opened(lambda app: ReplayScreen(app, play(game, "auto; auto")))
    window.keys("left")
    window.point("move", 0, 0)
    before = window.picture().crop((400, 100, 1280, 520))
    window.press("Hint")
    window.point("move", 0, 0)
    assert replay.live.hint == replay.live.run.hint()
    assert window.picture().crop((400, 100, 1280, 520)) != before
