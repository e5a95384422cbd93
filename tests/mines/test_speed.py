"""Playing against the clock: the switches, the count of clicks, and what marks a run assisted."""

import pytest

from game.codes.challenge_codes import find_challenge
from game.storage import scores
from game.storage.save_format import decode_save, encode_save
from game.storage.settings import load_settings
from game.ui.drawing.canvas import Canvas
from game.ui.screens.runs.challenge import ChallengeScreen
from game.ui.views.mines.captions import caption
from systems.mines import solver
from systems.mines.cells import layout_of
from tests.mines.boards import crowded, mines
from tests.mines.test_window import FIELD, at, log
from tests.playing import play
from tests.ui.driver import Driver


def with_switch(switch, run):
    window = Driver(run)
    window.press("Mines settings")
    window.press(switch)
    window.keys("enter escape")
    return window


def test_a_left_click_chords_a_satisfied_number_and_the_switch_is_stored():
    window = with_switch("left_chords", mines(FIELD, "open 1 1"))
    window.click(*at(window, 1, 1))
    window.wait(1)
    window.click(*at(window, 2, 2), "right")
    window.click(*at(window, 1, 1))
    assert log(window) == ["open 1 1", "flag 2 2", "chord 1 1"] and window.live.run.clicks == 4
    assert load_settings()[0].switches == {"mines.left_chords": True}


def test_without_question_marks_a_second_right_click_clears():
    window = with_switch("question_marks", mines(FIELD))
    for _ in range(2):
        window.click(*at(window, 2, 2), "right")
    assert window.live.scene.board[2] == "####"


def test_sliding_opens_the_neighbour_even_on_a_board_that_pans():
    window = with_switch("slide", play("mines", width=100, height=100, mines=0, start="any"))
    for kind, x in (("press", 50), ("move", 51), ("release", 51)):
        window.point(kind, *at(window, x, 50))
    assert log(window) == ["open 51 50"]


def test_keys_act_under_the_mouse_until_the_cursor_is_steered():
    window = with_switch("keys_at_mouse", mines(FIELD))
    for cell, key in (((3, 3), "f"), ((1, 1), "space"), ((1, 1), "d f")):
        window.point("move", *at(window, *cell))
        window.keys(key)
    window.point("move", 5, 300)
    window.keys("space")
    assert log(window) == ["flag 3 3", "open 1 1", "flag 2 1"]


def test_one_key_restarts_this_board_and_another_deals_a_new_one():
    window = with_switch("quick_new", play("mines", "auto", preset="expert"))
    for key, is_same in (("r", True), ("n", False)):
        window.keys(key)
        run = window.live.run
        assert (window.screen, run.moves, run.start.seed == 1) == ("GameScreen", 0, is_same)
        window.keys("space")


@pytest.mark.parametrize("key", "ho")
def test_a_slip_onto_a_help_key_only_warns(key):
    window = Driver(mines(FIELD, "open 1 1"))
    window.keys(f"{key} f")
    window.keys(f"d f {key}")
    assert not window.live.run.assisted and "again" in caption(window.live.view)[1]
    window.keys(key)
    assert window.live.run.hints == 1


def test_exporting_marks_an_unfinished_run_and_not_a_finished_one(home):
    window = Driver(mines(FIELD, "open 1 1"))
    window.keys("x")
    assert window.live.run.assisted and "assisted" in window.toast
    window = Driver(mines(FIELD, "open 1 1; open 2 2"))
    window.keys("x")
    assert not window.live.run.assisted
    assert {file.suffix for file in (home / "exports").iterdir()} >= {".evf", ".rawvf"}


def test_32_clicks_for_a_3bv_of_10_is_31_percent_and_is_stored():
    window = Driver(play("mines", preset="beginner"))
    layout = layout_of(window.live.run.world)
    first, *rest = (at(window, *layout.shape.xy(cell)) for cell in layout.clicks())
    window.click(*first)
    for button in ["left", "right", "middle"] * 7:
        window.wait(1)
        window.click(*at(window, *layout.shape.xy(layout.truth().index("0"))), button)
    for kind, place in (("press", rest[0]), ("move", first), ("release", first)):
        window.point(kind, *place)
    assert decode_save(encode_save(window.live.run)).clicks == 23
    for place in rest:
        window.click(*place)
    window.wait(2)
    assert window.live.view.results()[-2:] == [("Clicks", "32"), ("Efficiency", "31%")]
    stored = {"seconds": 21, "3bv": 10, "3bv_per_second": 0.48, "clicks": 32, "efficiency": 31}
    assert scores.rows("mines")[0].facts.items() >= stored.items()


@pytest.mark.parametrize("buttons", ["left right", "right left"])
def test_a_chord_with_both_buttons_is_one_click(buttons):
    window = Driver(mines(FIELD, "open 1 1"))
    for kind in ("press", "release"):
        for button in buttons.split():
            window.point(kind, *at(window, 1, 1), button)
    assert window.live.run.clicks == 2


def test_the_terminal_counts_refused_clicks_but_not_typing_errors():
    run = mines(FIELD, "open 1 1")
    for line in ("open 1 1", "chord 1 1", "flag 1 1", "opne 0 0", "open 2 2", "open 0 0"):
        run.play(line)
    assert run.figures(run.scene())["clicks"] == 5


def test_a_replay_from_the_scores_follows_the_pointer_between_moves(monkeypatch):
    window = Driver(play("mines", preset="beginner"))
    layout = layout_of(window.live.run.world)
    window.click(*at(window, *layout.shape.xy(layout.start)))
    window.wait(0.5)
    window.point("move", *at(window, 8, 8))
    window.wait(0.9)
    window.click(*at(window, *layout.shape.xy(layout.mines[0])))
    window.wait(2)
    window.app.push(ChallengeScreen(window.app, find_challenge(scores.rows("mines")[0].challenge)))
    window.wait(0.1)
    window.keys("p")
    places, sprite = [], Canvas.sprite

    def spy(canvas, name, rect, *rest, **named):
        if name == "mines-pointer":
            places.append(window.app.top.live.view.camera.grid.cell_at(rect.x + 3, rect.y + 3))
        sprite(canvas, name, rect, *rest, **named)

    monkeypatch.setattr(Canvas, "sprite", spy)
    window.wait(4)
    assert (8, 8) in places and places[-1] == layout.shape.xy(layout.mines[0])
    assert window.app.next_frame_at is None


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_a_loss_shows_and_names_both_cells(size, monkeypatch):
    run = play("mines", "auto; open 24 11", seed=3, preset="expert")
    window, written, text = Driver(run, size), [], Canvas.text
    window.wait(2)
    monkeypatch.setattr(Canvas, "text", lambda *a, **k: written.append(a[1]) or text(*a, **k))
    window.frame()
    assert [written.count(tag) for tag in ("Mine (24, 11)", "Safe (25, 8)")] == [2, 2]
    words = " ".join(written).replace("\xa0", " ")
    assert "The fatal cell, (24, 11), was" in words and "(25, 8) is safe" in words
    assert "this cell" not in words


def until(window, condition):
    helper = window.live.view.helper
    while not condition():
        ((_, job),) = helper._thinker._jobs.values()
        assert job.has_ended(60)
        window.wait(0.1)


def test_on_a_crowded_board_the_window_never_solves_and_gets_the_same_answers(monkeypatch):
    run, fatal = crowded()
    alone = run.copy_at(run.moves)
    hint, said = alone.hint(), alone.play(fatal).said[-1]
    solver.look_back.cache_clear(), solver.chances.cache_clear()
    for name in ("_odds", "simplest_proof"):
        monkeypatch.setattr(solver, name, None)
    window = Driver(run)
    helper = window.live.view.helper
    window.keys("h h")
    until(window, lambda: window.live.hint)
    assert window.live.hint == hint and run.hints == 1
    window.keys("o")
    until(window, lambda: helper.chances)
    window.live.play(fatal)
    window.keys("escape")
    until(window, lambda: helper.review.verdict)
    assert f"{helper.review.verdict} {helper.review.missed.reason}" == said.text


def test_a_move_made_while_a_hint_is_worked_out_cancels_it():
    window = Driver(crowded(numbers=160)[0])
    window.keys("h h")
    window.live.play("question 0 0")
    window.wait(1)
    assert not window.live.run.assisted and not window.live.view.helper._thinker._jobs
