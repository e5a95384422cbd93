import pytest

from game.catalog import find_game
from game.storage.saves import Slot
from tests.playing import follow_hints, play
from tests.ui.driver import Driver


def kept(game):
    return [save.heading.moves for save in Slot(find_game(game)).unfinished()]


def abandon(window, game, *lengths, **options):
    for seed, moves in enumerate(lengths):
        window.app.play(follow_hints(play(game, seed=seed, **options), moves))
    window.keys("q")
    window.app.writer.wait()


@pytest.mark.parametrize(
    ("game", "options"),
    [("mines", {"preset": "expert"}), ("2048", {}), ("gems", {}), ("memory", {})],
)
def test_a_game_that_was_barely_begun_gives_way_and_a_long_one_is_kept(game, options):
    window, enough = Driver(), find_game(game).worth_keeping
    abandon(window, game, 3, enough, 2, 4, 1, **options)
    assert kept(game) == [1, enough]


def test_a_long_think_is_kept_however_few_its_moves():
    window = Driver(play("2048", "auto"))
    window.wait(60)
    abandon(window, "2048", 2)
    assert kept("2048") == [2, 1] and "is kept" in window.toast


def test_saves_look_different_and_two_presses_delete_one():
    window = Driver()
    abandon(window, "2048", 21, 22, 23)
    window.press("2048 more")
    window.press("Saves")
    window.wait(1)
    assert len(set(window.app.top.modes.values())) == 3
    for id in ("delete 0", "delete 1"):
        window.press(id)
    assert sorted(kept("2048")) == [21, 22, 23]
    doomed = window.app.top.saves[1].heading.moves
    window.press("delete 1")
    assert len(kept("2048")) == 2 and doomed not in kept("2048")
    window.keys("d enter enter")
    window.keys("d enter enter")
    assert (kept("2048"), window.screen) == ([], "SetupScreen")


def test_a_first_press_on_one_page_does_not_count_on_the_next():
    window = Driver()
    abandon(window, "2048", *range(21, 26))
    for id in ("2048 more", "Saves", "delete 0"):
        window.press(id)
    onward = [zone.rect for zone in window.app.zones if zone.id == "page"][-1]
    window.click(onward.cx, onward.cy)
    window.press("delete 0")
    assert len(kept("2048")) == 5


@pytest.mark.parametrize("part", ["2048", "2048 more"])
def test_a_click_on_any_part_of_a_card_chooses_its_game(part):
    abandon(window := Driver(), "2048", 21)
    window.choose("mines")
    window.press(part)
    window.app.go_home()
    window.keys("n")
    assert (window.screen, window.app.top.game.name) == ("SetupScreen", "2048")


def test_a_card_with_a_save_still_leads_with_its_first_way():
    abandon(window := Driver(size=(800, 600)), "league", 1)
    window.press("league more")
    assert window.app.top.options.mode == "tactics"


def test_a_save_that_another_window_has_replaced_is_not_deleted():
    abandon(window := Driver(), "2048", 21)
    (listed,) = (slot := Slot(find_game("2048"))).unfinished()
    abandon(window, "2048", 2)
    slot.delete(listed)
    assert kept("2048") == [2, 21]
