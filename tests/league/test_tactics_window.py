"""Tactics in the window, and the log's wording."""

import pytest

from game.ui.drawing import fonts
from game.ui.views.league.log_words import worded
from levels.league.tactics.cells import xy
from tests.playing import follow_hints, play
from tests.ui.driver import Driver


def hinted(window):
    """The hint's order, which the window is not told of."""
    return window.live.run.rules.hint(window.live.run.world)


def by_mouse(window, order):
    view = window.live.view
    if order.verb in ("choose", "end"):
        window.press("End round" if order.verb == "end" else f"choose {order.number}")
        return
    window.press(order.ability or view.board.units[order.number].kind)
    cell = view.grid.rect(*xy(order.cell))
    window.click(cell.cx, cell.cy)


def by_keys(window, order):
    hand = window.live.view.hand
    if order.verb in ("choose", "end"):
        window.keys("e" if order.verb == "end" else "s " * order.number + "space")
        return
    window.keys("tab")
    while hand.hero != order.number:
        window.keys("tab")
    while hand.ability != order.ability:
        window.keys("f")
    (x, y), (to_x, to_y) = xy(hand.cell), xy(order.cell)
    across, down = "d " * (to_x - x) + "a " * (x - to_x), "s " * (to_y - y) + "w " * (y - to_y)
    window.keys(f"{across} {down} space")


@pytest.mark.parametrize(("give", "size"), [(by_mouse, (800, 600)), (by_keys, (1280, 720))])
def test_a_battle_can_be_played_by_mouse_alone_or_keys_alone(give, size):
    window = Driver(play("league", seed=4, battles=1), size)
    while window.live.run.status == "playing":
        hint = hinted(window)
        give(window, hint.detail)
        assert window.live.run.history.log[-1].move == hint.move
        window.wait(0.3)
    window.wait(10)
    assert window.screen == "EndScreen" and not window.live.run.assisted


def test_pointing_changes_nothing_and_taking_a_step_back_is_no_undo():
    window = Driver(play("league", "choose 0", mode="tactics"))
    run, view = window.live.run, window.live.view
    start, picture = run.hash, window.picture()
    cell = view.grid.rect(*xy(view.hand.options(view.board)[0]))
    window.point("move", cell.cx, cell.cy)
    assert run.hash == start and window.picture() != picture
    window.click(cell.cx, cell.cy)
    assert run.hash != start
    window.keys("u")
    assert run.hash == start and not run.assisted


def test_ending_a_round_that_loses_takes_a_second_press():
    window = Driver(play("league", "choose 0", battles=1))
    while "loses the battle" not in window.toast:
        window.keys("e")
        assert window.live.run.status == "playing"
    window.keys("e")
    assert window.live.run.status == "lost"


def test_the_screens_between_battles_draw_and_can_be_undone():
    run = play("league", "choose 0", seed=3, mode="tactics")
    while not run.scene().facts["offer"]:
        follow_hints(run, 1)
    window = Driver(run, (800, 600))
    for keys in ("2", "1", "3", "u", "u", "u", "u", "ctrl+y"):
        window.keys(keys)
        window.wait(2)
    assert len(window.live.view.cards) == 2


def test_the_log_is_worded_for_a_person():
    log = (
        "~~ Round 2 ~~",
        "Player Knight 10 was killed by Rogue 0",
        "Player Rogue 0 was brought to life by an angel",
        "R 1 250 1550 0 0",
        "K dead",
    )
    assert [worded(log, n, 2, True)[0] for n in range(5)] == [
        "Round 2",
        "You killed Knight 10.",
        "You rose again.",
        "Rogue 0: level 1, 1,550 health.",
        "Knight 1 is dead.",
    ]


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_no_text_is_cut_short(size, monkeypatch):
    shortened, cut = fonts.shortened, set()

    def noting(text, *more):
        if (short := shortened(text, *more)) != text:
            cut.add(text)
        return short

    monkeypatch.setattr(fonts, "shortened", noting)
    window = Driver(play("league", seed=3, mode="tactics"), size)
    view = window.live.view
    while view.briefing.campaign.battle < 3:
        window.keys("h")
        for foe in view.board.living("foe")[:1] if view.is_fighting else ():
            cell = view.grid.rect(*xy(foe.cell))
            window.point("move", cell.cx, cell.cy)
        window.live.play("auto")
        window.live.animator.finish()
    assert not cut


def test_ending_a_round_that_leaves_too_few_takes_a_second_press():
    window = Driver(play("league", "choose 3; end", seed=8, battles=1))
    window.keys("e")
    assert "loses the battle" in window.toast and window.live.view.board.round == 2
    window.keys("e")
    assert window.live.run.cause.startswith("Too few rounds were left: 0 of")
