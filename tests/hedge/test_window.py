"""Hedge in the window."""

import pytest

from game.catalog import find_game
from game.codes.challenge_codes import claim_of
from game.review import store
from game.ui.screens.lessons.lesson import lessons_of
from game.ui.screens.review.practice import PracticeScreen
from tests.benchmarks.review_players import rated
from tests.playing import follow_hints, play
from tests.ui.driver import Driver
from tests.ui.layout import SIZES, layout_faults


def click_cell(window, cell):
    view = window.live.view
    rect = view.grid.rect(*view.garden.xy(cell))
    window.click(rect.cx, rect.cy)


def test_a_phone_zooms_to_cells_that_a_finger_fits_and_a_drag_builds_nothing():
    window = Driver(play("hedge", seed=4), (360, 640))
    view = window.live.view
    window.press("Zoom")
    window.frame()
    assert view.grid.cell_w == 44 and layout_faults(window) == []
    left, x, y = view.grid.x, view.bed.cx, view.bed.cy
    for kind, at in (("press", x), ("move", x + 60), ("release", x + 60)):
        window.point(kind, at, y)
    window.frame()
    assert view.grid.x == left + 60 and view.tool.cell is None
    window.press("Hint")
    window.frame()
    click_cell(window, view.tool.cell)
    assert window.live.run.moves == 1
    window.press("Call wave")
    window.frame()
    assert view.grid.cell_w == 27


def pointing_cell(window, order):
    tool = type(window.live.view.tool)()
    tool.follow(window.live.view.outlook, order)
    return tool.cell


def by_mouse(window, order):
    if order.verb == "wave":
        window.press("Call wave")
        window.press("Finish")
    elif order.verb == "upgrade":
        click_cell(window, order.cell)
        window.press(f"upgrade {order.number}")
        window.press("Build")
    else:
        if not window.live.view.tool.holds(order):
            window.press(order.kind or f"shape {order.number}")
        for _ in range(order.turns):
            window.press("Turn")
        for _ in range(1 + window.app.canvas.narrow):
            click_cell(window, pointing_cell(window, order))


def by_keys(window, order):
    view = window.live.view
    if order.verb == "wave":
        return window.keys("e space")
    x, y = view.garden.xy(pointing_cell(window, order))
    window.keys("a " * 13 + "w " * 11 + "d " * x + "s " * y)
    if order.verb == "upgrade":
        return window.keys(f"space {order.number + 1} space")
    while not view.tool.holds(order):
        window.keys("tab")
    window.keys("f " * order.turns + "space")


@pytest.mark.parametrize(
    ("give", "size"), [(by_mouse, (1280, 720)), (by_mouse, (360, 640)), (by_keys, (800, 600))]
)
def test_a_skirmish_can_be_won_by_mouse_finger_or_keys_alone(give, size):
    window = Driver(play("hedge", seed=4, mode="skirmish"), size)
    run, verbs = window.live.run, set()
    while run.status == "playing":
        hint = run.rules.hint(run.world)
        give(window, hint.detail)
        assert run.history.log[-1].move == hint.move
        verbs.add(hint.detail.verb)
    assert run.status == "won" and not run.assisted and len(verbs) == 4


def test_the_lesson_s_wave_is_stopped_as_it_says():
    game = find_game("hedge")
    lesson = lessons_of(game)["hedge"]
    run = lesson.opening(game)
    assert not any(run.play(step.moves[0][0]).refusal for step in lesson.steps[:-1])
    assert (run.scene().facts["held"], run.scene().facts["health"]) == (1, 10)


def test_a_first_tap_only_previews():
    window = Driver(play("hedge", seed=4), (360, 640))
    window.keys("h")
    cell, window.live.view.tool.cell = window.live.view.tool.cell, None
    click_cell(window, cell)
    assert not window.live.run.moves
    window.press("Build")
    assert window.live.run.moves == 1


def test_any_key_finishes_a_wave_and_does_nothing_else():
    window = Driver(play("hedge", seed=4))
    window.keys("e")
    window.wait(0.3)
    assert window.live.animator.scene.detail.walkers
    window.keys("e")
    assert not window.live.animator.busy and window.live.run.moves == 1


def test_a_fatal_wave_and_an_undo_each_take_a_second_press():
    window = Driver(play("hedge", "wave", seed=4))
    run = window.live.run
    while window.live.scene.facts["forecast"]["damage"] < window.live.scene.facts["health"]:
        window.keys("e space")
    held = window.live.scene.facts["held"]
    window.keys("e")
    assert run.status == "playing" and "end the game" in window.toast
    window.live.play(run.rules.hint(run.world).move)
    window.keys("u u")
    assert not run.assisted and not window.live.view.outlook.builds
    window.keys("u")
    assert run.assisted and window.live.scene.facts["held"] == held - 1


@pytest.mark.parametrize("size", SIZES)
def test_every_state_fits_the_window(size):
    window = Driver(follow_hints(play("hedge", seed=8), 30), size)
    window.keys("h")
    assert layout_faults(window) == []
    lamps = window.live.view.outlook.defence.lamps
    click_cell(window, next(lamp.cell for lamp in lamps if lamp.upgrade is None))
    assert "upgrade 1" in [zone.id for zone in window.app.top.zones]
    assert layout_faults(window) == []


@pytest.mark.parametrize("size", SIZES)
def test_practice_has_the_tray_and_a_wave_makes_no_puzzle(size):
    window = Driver(None, size)
    window.app.push(PracticeScreen(window.app, play("hedge", seed=4)))
    window.frame()
    assert {"shape 0", "prism", "Call wave"} <= {zone.id for zone in window.app.top.zones}
    assert layout_faults(window) == []
    run = play("hedge", "wave;wave", seed=4)
    record, puzzles = store.lessons_of(claim_of(run), run, rated(run))
    assert record.faults and not puzzles
