"""Layouts, modifiers and the order of events. What presses keys runs under each system's habits."""

import pytest

from game.storage.settings import Settings, store_changes
from game.ui.input.events import Pointer
from game.ui.input.habits import MAC, X11
from game.ui.input.keymap import AZERTY, Keymap
from game.ui.input.wheel import Wheel
from tests.playing import play, swipe_to_the_end
from tests.ui.driver import Driver
from tests.ui.habits import LAYOUTS


def board(layout="us"):
    return Driver(play("2048", seed=5, size=8), (800, 600), layout)


def moves(window):
    run = window.live.run
    return " ".join(entry.move for entry in run.history.log[: run.moves])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_keys_follow_their_positions_and_hints_say_which(layout):
    window = board(layout)
    window.keys("a s d w a u h")
    assert moves(window) == "left down right up" and window.live.hint
    keymap = window.app.keymap
    shown = "".join(map(keymap.caption, ("up", "left", "down", "right", "leave")))
    assert shown == {"fr": "ZQSDA", "dvorak": ",AOE'"}.get(layout, "WASDQ")
    names = [name for names in keymap.keys.values() for name in names]
    assert all(keymap.keys.values()) and len(names) == len(set(names))
    window.keys("ctrl+v")
    assert window.toast == "The clipboard is empty."
    window.keys("q 2")
    assert window.app.top.focus == "mines"
    window.keys("n 1 s")
    assert window.screen == "GameScreen" or window.app.top.seed.text[0] == LAYOUTS[layout][0]


def test_chords_keep_their_letters_on_azerty():
    window = board("fr")
    window.keys("a s ctrl+w ctrl+q")  # where AZERTY has Z and A
    assert (window.screen, moves(window)) == ("GameScreen", "left")


def test_the_released_azerty_preset_keeps_its_meaning():
    store_changes(Settings(keys=AZERTY | {"slot 3": ("3", "quotedbl")}), {})
    window = board("fr")
    window.keys("a w z q")
    assert (window.screen, moves(window)) == ("GameScreen", "left up")
    window.app.go_home()
    for number, game in ("2", "mines"), ("3", "2048"), ("7", "league"):
        window.keys(number)
        assert window.app.top.focus == game


def test_a_key_that_was_bound_under_a_russian_layout_keeps_its_meaning(monkeypatch):
    monkeypatch.setattr(Driver, "system", "x11")
    store_changes(Settings(keys={"down": ("user_key(19)",)}), {})
    window = board("ru")
    window.typist.tap("w")
    assert moves(window) == "down" and window.app.keymap.caption("down") == "W"


def test_the_key_that_opens_or_closes_a_field_does_nothing_else():
    window = Driver(size=(800, 600))
    window.keys("n 1 2 3 s")
    assert window.live.run.hash == play("dungeon", seed=123).hash
    window.keys("n n n")
    assert window.app.top.seed.text == "nn"


@pytest.mark.parametrize("events", ["pn tn p1 t1 p2 t2", "tn pn t1 p1 t2 p2", "tw tw pn tn t1 t2"])
def test_press_and_text_pair_up_with_no_release(events):
    app = Driver(size=(800, 600)).app
    for kind, key in events.split():
        (app.key_down if kind == "p" else app.type)(key)
    assert app.top.seed.text == "12"


def test_altgr_types():
    window = Driver(size=(800, 600))
    window.keys("n")
    for key, text in ("q", "@"), ("z", "ż"), ("u", "€"):
        window.typist.tap(f"altgr+{key}", text)
    assert window.app.top.seed.text == "@ż€"


def test_alt_plays_no_move_and_alt_enter_is_full_screen():
    window = Driver(play("dungeon"), (800, 600))
    window.keys("alt+w alt+a alt+space alt+left altgr+s altgr+d alt+q alt+enter")
    assert window.host.full_screen and window.live.run.moves == 0


def test_a_modifier_alone_does_not_stop_autoplay():
    window = board()
    window.keys("p shift+equal lshift rctrl lalt lcommand capslock altgr+lshift")
    before = window.live.run.moves
    window.wait(1)
    assert window.live.run.moves > before


def test_a_chord_repeats_only_where_its_release_is_reported(system):
    window = Driver(swipe_to_the_end(play("2048")).copy_at(30), (800, 600))
    events = list(window.typist.events("ctrl+z"))
    window.typist.replay(event for event in events if event[0] != "release")
    window.wait(1)
    undone = window.live.run.undos
    assert undone == 1 if system == "mac" else undone > 3
    window.typist.replay(events[-1:])
    window.wait(1)
    assert window.live.run.undos == undone


@pytest.mark.parametrize("end", [("press", "lcommand", {"command"}), ("release", "ellipsis")])
def test_a_hold_ends_when_its_release_is_lost_or_renamed(end):
    window = Driver(swipe_to_the_end(play("2048")).copy_at(30), (800, 600))
    window.typist.replay([("press", "u", set()), end])
    window.wait(1)
    assert window.live.run.undos == 1


def test_hints_say_cmd_on_a_mac_and_never_offer_cmd_q_for_the_menu():
    commands = ("redo", "Ctrl+V", "leave")
    for habits, shown in (MAC, "Cmd+Y Cmd+V Cmd+W"), (X11, "Ctrl+Y Ctrl+V Ctrl+Q"):
        assert " ".join(Keymap(habits=habits).caption(c, typing=True) for c in commands) == shown


@pytest.mark.parametrize("parts", [1, 3, 7, 10, 120])
def test_small_scrolls_add_up_to_a_notch(parts):
    wheel = Wheel()
    wheel.turn(-0.9)
    assert [wheel.turn(1 / parts) for _ in range(parts)] == [[]] * (parts - 1) + [[1]]


def test_a_trackpad_zooms_as_far_as_a_wheel():
    pictures = []
    for scrolls in ([], [1], [0.05, 0] * 20):
        window = Driver(play("mines"), (800, 600))
        for scroll in scrolls:
            window.app.point(Pointer("scroll", 400, 300, scroll=scroll))
        window.point("move", 0, 0)
        window.wait(1)
        pictures.append(window.picture())
    assert pictures[0] != pictures[1] == pictures[2]
