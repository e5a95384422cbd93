import re
from array import array

import pytest

from game.catalog import GAMES
from game.ui.input.gamepad import Gamepad
from game.ui.input.keymap import AZERTY, DEFAULT_KEYS, Keymap
from game.ui.platform.sounds import PEAK, RATE, recipes, synthesise
from tests.playing import PROJECT, play
from tests.ui.driver import Driver


def test_settings_apply_at_once_and_are_there_next_time():
    window = Driver()
    dark = window.picture().getpixel((640, 700))
    window.keys("f10 left down down right down down right down right down right")
    assert window.picture().getpixel((640, 716)) != dark and window.host.full_screen
    assert window.app.canvas.scale == pytest.approx(1.1)
    window.app.close()
    again = Driver().app
    assert (again.settings.volume, again.theme, again.reduced_motion) == (60, "light", True)


def test_damaged_settings_are_announced(home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    assert "damaged" in Driver().toast


def test_rebinding_refuses_a_conflict():
    window = Driver(play("2048", seed=5, size=8))
    window.keys("f10")
    window.press("Keys")
    window.keys("enter h")
    assert window.app.top.problem == "H is taken by Hint."
    window.keys("m")
    assert not window.app.settings.muted
    window.keys("lshift z escape escape w z")
    assert [entry.move for entry in window.live.run.history.log] == ["up"]


def test_stored_keys_keep_their_meaning_where_a_newer_command_has_them_by_default():
    keymap = Keymap({"up": ("i", "up"), "down": ("k", "down")})
    assert [keymap.command(key) for key in "ikg"] == ["up", "down", "travel"]


def test_azerty_moves_on_zqsd_and_quits_on_ctrl_q():
    keymap = Keymap(AZERTY)
    found = [keymap.command(key) for key in ("z", "q", "s", "d", "w", "ctrl+q", "ampersand")]
    assert found == ["up", "left", "down", "right", None, "leave", "slot 1"]
    for keys in (DEFAULT_KEYS, keymap.keys):
        names = [name for names in keys.values() for name in names]
        assert all(keys.values()) and len(names) == len(set(names))


def test_a_muted_window_makes_no_sound():
    window = Driver(play("2048", seed=5, size=8))
    window.keys("m a")
    assert window.host.last_sound is None
    window.keys("m s")
    assert window.host.last_sound


@pytest.mark.parametrize("name", recipes().cues)
def test_a_cue_is_short_peaks_at_minus_12_db_at_most_and_ends_in_silence(name):
    samples = array("h", synthesise(name))
    assert len(samples) / RATE <= (1.2 if name == "win" else 0.249)
    assert 0.4 * PEAK < max(map(abs, samples)) / 32767 <= PEAK and samples[0] == samples[-1] == 0


def test_every_cue_that_the_code_names_has_a_recipe():
    sources = "".join(file.read_text("utf-8") for file in (PROJECT / "game").rglob("*.py"))
    named = set(re.findall(r'\.cue\(\s*"(\w+)"', sources))
    assert "thud" in named and named <= set(recipes().cues)


def test_a_gamepad_starts_plays_and_leaves_a_game():
    window = Driver()
    pad = Gamepad(window.app)

    def press(*buttons):
        for button in buttons:
            pad.hold(button, button)
            pad.hold(button, None)
            window.frame()

    def push(*tilts):
        for x, y in (*tilts, (0, 0)):
            pad.tilt("leftstick", x, y)
            window.frame()

    push((0.7, 0), (0.5, 0.1), (0.9, 0))
    assert window.app.top.focus == GAMES[1].name
    window.choose("2048")
    press("a", "a")
    press("y")
    step = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
    push(step[window.live.hint.move])
    assert (window.live.run.game.name, window.live.run.moves) == ("2048", 1)
    press("lefttrigger", "start")
    assert (window.live.run.moves, window.screen) == (0, "PauseScreen")
