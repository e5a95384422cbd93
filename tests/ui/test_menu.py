import shutil

import pytest

from game.catalog import GAMES
from game.codes.share_codes import share_code
from game.cup.cups import daily_cup
from game.dailies import today
from game.start.options import choose_options, describe
from game.storage.files import data_folder
from game.ui.drawing.sprites import definitions
from game.ui.input.keymap import DEFAULT_KEYS
from game.ui.screens.new_game.setups import setup_of
from tests.playing import play, swipe_to_the_end
from tests.ui.driver import Driver


def test_n_a_seed_and_s_start_the_dungeon():
    window = Driver()
    window.keys("n 1 2 3 s")
    assert window.live.run.hash == play("dungeon", seed=123).hash


def test_s_is_a_letter_in_a_word_and_an_empty_seed_draws_one():
    window = Driver()
    window.keys("n m o s s")
    assert window.app.top.seed.text == "moss"
    seeds = set()
    for _ in range(2):
        window.keys("ctrl+u enter")
        seeds.add(window.live.run.start.seed)
        window.keys("n")
    assert len(seeds) == 2


@pytest.mark.parametrize(
    ("text", "cause"), [("9" * 20, "out of range"), ("DUN-AAAA-BBBB-CCCC", "mistyped")]
)
def test_a_bad_seed_or_code_is_named_in_the_setup(text, cause):
    window = Driver()
    window.host.clipboard = text
    window.keys("n ctrl+v enter")
    assert cause in window.app.top.problem


def test_options_can_be_stepped_or_typed():
    window = Driver(play("2048"))
    window.keys("n 7")
    window.press("Custom")
    window.keys("right right left 6 enter")
    window.press("Start")
    assert window.live.run.hash == play("2048", seed=7, size=6).hash


def test_q_saves_and_l_loads_and_says_when_it_cannot():
    window = Driver()
    window.keys("l")
    assert "no saved Dungeon game" in window.toast
    window.keys("n 1 s space space q l")
    assert window.live.run.hash == play("dungeon", "wait; wait").hash
    window.keys("q q")
    assert window.host.has_quit


def test_a_pasted_code_says_that_it_keeps_the_game_in_progress():
    window = Driver(play("2048", "auto;" * 20))
    first, other = window.live.run.hash, play("2048", seed=9)
    window.host.clipboard = f"Try {share_code(other.start)}!"
    window.keys("ctrl+v")
    assert window.live.run.hash == other.hash and "is kept" in window.toast
    window.keys("q")
    window.press("2048 more")
    window.press("Saves")
    window.press("save 1")
    assert window.live.run.hash == first


def test_a_clipboard_without_a_code_says_so():
    window = Driver(play("2048"))
    window.keys("ctrl+v")
    assert "empty" in window.toast
    window.host.clipboard = "hello"
    window.keys("ctrl+v")
    assert "no share code or challenge in 'hello'" in window.toast


def test_a_dropped_file_finds_its_game(tmp_path):
    (tmp_path / "board.txt").write_text("2 . .\n. . .\n. . 4\n")
    window = Driver()
    window.app.drop(str(tmp_path / "board.txt"))
    assert window.live.scene.board == ("2 . .", ". . .", ". . 4")


def test_a_held_key_repeats_until_it_is_let_go():
    window = Driver(swipe_to_the_end(play("2048")).copy_at(30))
    window.app.key_down("u")
    window.frame()
    for _ in range(60):
        window.wait(0.01)
    window.app.key_up("u")
    window.wait(2)
    assert window.live.run.undos == 5


def test_the_clock_stands_still_in_a_pause():
    window = Driver(play("2048", seed=5, size=8))
    for keys, seconds in (("a", 2), ("escape", 100), ("escape", 3), ("s", 0)):
        window.keys(keys)
        window.wait(seconds)
    assert window.live.run.stamp == 5000


def test_the_end_screen_waits_until_the_keys_have_stopped():
    window = Driver(swipe_to_the_end(play("2048", size=3)))
    for _ in range(6):
        window.keys("space")
        window.wait(0.4)
    assert window.screen == "GameScreen" and window.live.run.status == "lost"
    window.wait(1)
    assert window.screen == "EndScreen"


def test_an_unexpected_error_saves_and_says_where_its_log_is(home):
    window = Driver(play("2048", seed=5, size=8))
    window.keys("a s")
    before = window.live.run.hash
    window.app.recover(ZeroDivisionError("in a view"))
    (log,) = home.glob("logs/*/log.txt")
    assert str(log) in window.app.top.text and "@0 left; @0 down" in log.read_text()
    window.keys("escape")
    window.choose("2048", "l")
    assert window.live.run.hash == before


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_one_click_plays_a_game_s_leading_mode_and_another_continues_it(game):
    window, modes = Driver(), setup_of(game).modes
    window.press(game.name)
    run = window.live.run
    assert modes[0].is_set_in(run.start.options)
    window.live.play("auto")
    window.app.go_home()
    window.frame()
    window.press(game.name)
    assert window.live.run.id == run.id


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_tile_can_be_played_and_every_option_has_words(game):
    setup = setup_of(game)
    for mode in setup.modes:
        for tile in (mode, *(tile for row in mode.rows for tile in setup.rows[row].tiles)):
            options = choose_options(game, tile.options, choose_options(game, mode.options))
            assert setup.mode_in(options) is mode and tile.is_set_in(options)
            assert tile.sprite in definitions()
    for option in describe(game):
        assert isinstance(option.default, int) or set(option.values) == set(
            setup.options[option.name].values
        )


def test_the_last_choice_is_remembered_and_a_typed_seed_is_still_classic():
    window = Driver()
    for control in ("dungeon more", "rung monk 0", "Start"):
        window.press(control)
    chosen = window.live.run.start.options
    assert (chosen.mode, chosen.explorer, chosen.peril) == ("expedition", "monk", 0)
    window.keys("q n 1 2 3 s")
    assert window.live.run.hash == play("dungeon", seed=123).hash
    window.app.close()
    shutil.rmtree(data_folder() / "saves")
    window = Driver()
    window.press("dungeon")
    assert window.live.run.start.options == chosen


def test_one_click_starts_today_s_cup():
    window = Driver()
    window.press("cup")
    assert window.live.run.start == daily_cup(today()).start(0)


def test_the_pause_has_six_buttons_and_no_key_has_two_meanings():
    window = Driver(play("mines"))
    window.keys("escape")
    assert len(window.app.top.zones) == 6
    keys = [key for names in DEFAULT_KEYS.values() for key in names]
    assert len(keys) == len(set(keys))
    window.keys("q c r o")
    assert window.screen == "MenuScreen"
