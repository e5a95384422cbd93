from tests.playing import play, state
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
