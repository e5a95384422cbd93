import pytest
from msgspec import structs

from game.storage import scores
from game.ui.views.twenty48.sprint import splits_of
from game.ui.views.twenty48.tiles import grid_of
from tests.playing import follow_hints, play, state
from tests.ui.driver import Driver

BOARD = ". . . .\n. 2 2 .\n. . . .\n. . . ."


def moves_of(window):
    return [entry.move for entry in window.live.run.history.log]


def test_keys_drags_and_arrows_all_swipe():
    window = Driver(play("2048", board=BOARD))
    window.keys("a down")
    window.point("press", 600, 400)
    window.point("move", 600, 340)
    window.point("move", 600, 200)
    window.point("release", 600, 200)
    window.press("right")
    assert moves_of(window) == ["left", "down", "up", "right"]


def offers(window):
    return {zone.id[6:]: zone.rect for zone in window.app.top.zones if zone.id.startswith("offer")}


def click_cell(window, x, y):
    cell = grid_of(window.live.view._board, window.live.scene.width).rect(x, y)
    window.click(cell.cx, cell.cy)


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
@pytest.mark.parametrize(("x", "y", "move"), [(0, 0, "down"), (7, 7, "up"), (0, 7, "left")])
def test_a_click_on_a_tile_offers_four_swipes_and_a_click_on_one_plays_it(size, x, y, move):
    edge = "2 . . . . . . 4"
    window = Driver(play("2048", board="\n".join([edge, *[". " * 8] * 6, edge])), size)
    click_cell(window, x, y)
    assert set(offers(window)) == {"up", "down", "left", "right"} and not moves_of(window)
    assert all(window.app.canvas.area.holds(r.x, r.y) for r in offers(window).values())
    window.press(f"offer {move}")
    assert moves_of(window) == [move] and not offers(window)


def test_an_offer_moves_to_another_tile_and_can_be_taken_back():
    window = Driver(play("2048", board=BOARD))
    click_cell(window, 1, 1)
    first = offers(window)["up"]
    click_cell(window, 2, 1)
    assert offers(window)["up"].x > first.x
    window.keys("escape")
    assert window.screen == "GameScreen" and not offers(window)
    for cell in ((1, 1), (3, 3)):
        click_cell(window, 1, 1)
        click_cell(window, *cell)
        assert not offers(window) and not moves_of(window)


def test_splits_are_set_against_the_fastest_unaided_win():
    row = scores.row_of(follow_hints(play("2048", goal=128), 200))
    for name, hints, ms in (("helped", 1, 1), ("slow", 0, 99_000), ("best", 0, 50_000)):
        facts = {"best_tile": 128, "splits": {"16": ms // 10, "32": ms // 5, "128": ms}}
        scores.record(structs.replace(row, run=name, hints=hints, ms=ms, facts=facts))
    run = play("2048", goal=128)
    while not run.scene().facts["splits"]:
        run.play("auto", at=3800)
    live = Driver(run).live
    made, coming, *_ = splits_of(live, 128, live.view.best_sprint, 4)
    assert (made.time[0], made.lead[0]) == ("3.80 s", "\u22121.2")
    assert (coming.time[0], coming.lead[0]) == ("10.00 s", "to beat")


def test_a_score_from_before_the_goal_option_is_still_a_best():
    row = scores.row_of(play("2048", "left; right; up; down"))
    scores.record(structs.replace(row, score=5000, options={"size": 4}))
    assert Driver(play("2048")).live.best_score == 5000
    assert Driver(play("2048", goal=256)).live.best_score == 0


def test_autoplay_keeps_its_speed_and_any_key_stops_it():
    window = Driver(play("2048"))
    window.keys("minus minus p")
    window.wait(2.2)
    window.keys("j")
    window.wait(2)
    assert window.live.run.moves == 5 and window.live.run.assisted


def test_keys_20_ms_apart_all_count_in_the_real_window(desktop):
    desktop.open("play", "2048", "--seed", 5, "-o", "size=8")
    desktop.keys("a s d w " * 5)
    expected = state(
        "text", "2048", "--seed", 5, "-o", "size=8", "--moves", "left;down;right;up;" * 5
    )
    assert state("text", "--from", desktop.saved("2048", moves=20))["hash"] == expected["hash"]
